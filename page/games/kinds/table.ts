import { Tag } from "../../../build/generated/facts.ts";
import type { Deal } from "../../engine/game.ts";
import { basicKind } from "./basic.ts";
import { blitz } from "./blitz.ts";
import { duel } from "./duel.ts";
import type { Kind } from "./kind.ts";
import { ladder } from "./ladder.ts";
import { puzzles } from "./puzzles.ts";
import { quest } from "./quest.ts";

/** Every kind of game. TODAY and the statistics list them in this order. */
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
];

export function kindOf({ tag, variant }: Pick<Deal, "tag" | "variant">): Kind {
  const ofMode = KINDS.filter((kind) => kind.tag === tag);
  const withVariant = (wanted?: number): Kind | undefined =>
    ofMode.find((kind) => kind.variant === wanted);
  return (withVariant(variant) ?? withVariant(undefined)) as Kind;
}
