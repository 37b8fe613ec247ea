import { Tag } from "../../../build/generated/facts.ts";
import type { Deal } from "../../engine/game.ts";
import { basicKind } from "./basic.ts";
import { blitz } from "./blitz.ts";
import { dayPuzzle } from "./day-puzzle.ts";
import { duel } from "./duel.ts";
import type { Daily, Kind } from "./kind.ts";
import { ladder } from "./ladder.ts";
import { puzzles } from "./puzzles.ts";
import { quest } from "./quest.ts";

/** Every kind of game. The statistics list them in this order. */
export const KINDS: Kind[] = [
  { ...basicKind(Tag.Normal), isLongGame: true },
  basicKind(Tag.Timed),
  duel,
  puzzles,
  basicKind(Tag.Endless),
  blitz,
  basicKind(Tag.Classic),
  { ...basicKind(Tag.Marathon), isLongGame: true },
  ladder,
  quest,
  dayPuzzle,
];

/** In the order of a day. */
export const DAILIES: Daily[] = [dayPuzzle, quest, ladder, blitz].flatMap(
  ({ daily }) => daily ?? [],
);

export function kindOf({ tag, variant }: Pick<Deal, "tag" | "variant">): Kind {
  const ofMode = KINDS.filter((kind) => kind.tag === tag);
  const withVariant = (wanted?: number): Kind | undefined =>
    ofMode.find((kind) => kind.variant === wanted);
  return (withVariant(variant) ?? withVariant(undefined)) as Kind;
}
