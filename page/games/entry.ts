// A finished game, as the journal and the backup keep it. The format is in docs/page-formats.md.

import * as v from "valibot";
import { MAX_CODE, Tag } from "../../build/generated/facts.ts";
import type { Deal } from "../engine/game.ts";
import { MODES } from "../engine/modes.ts";
import { asDaily } from "./daily.ts";
import { isDay } from "./days.ts";
import { modeNameOf, modeOf, nameOf } from "./deals.ts";

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

export const TIME = upTo(Date.UTC(9999, 0));
export const DAY = v.pipe(v.string(), v.check(isDay));
export const MOVES = v.pipe(v.string(), v.regex(/^[\dA-Za-z]*$/));

export const START_FIELDS = {
  tag: v.picklist(MODES.map(({ tag }) => tag)),
  level: upTo(255),
  deal: upTo(2 ** 32 - 1),
  variant: upTo(255),
};

/** Whether the cart has such a game. */
export function isDealt(start: Deal): boolean {
  const { levels } = modeOf(start);
  const { level, deal } = start;
  return levels
    ? level >= 1 && level <= levels[0] && deal < 2 ** 32
    : level === 0 && deal >= 1 && deal <= MAX_CODE;
}

/** Only a duel has more than a level's stars or grades, and other games have none. */
function hasOutcome({ tag, level, outcome }: Deal & { outcome: number }): boolean {
  return tag === Tag.Duel || outcome <= (level > 0 ? 3 : 0);
}

export const ENTRY = v.pipe(
  v.object({
    ...START_FIELDS,
    /** When it ended, and how many minutes ahead of UTC the player's clock was. */
    at: TIME,
    zone: v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440)),
    score: upTo(9_999_999),
    outcome: upTo(5),
    turns: upTo(65_535),
    moves: v.optional(MOVES),
    /** A Ladder's points, word by word. */
    words: v.optional(v.array(upTo(10))),
    /** The moves of the game that it was played against. */
    rival: v.optional(MOVES),
    /** These three are for one of the day's games. */
    day: v.optional(DAY),
    isLate: v.optional(v.boolean()),
    isPractice: v.optional(v.boolean()),
  }),
  v.check(
    (entry) =>
      isDealt(entry) && hasOutcome(entry) && (!entry.day || entry.day === asDaily(entry)?.day),
  ),
);

export type Entry = v.InferOutput<typeof ENTRY>;

/** The same in every journal that has it. */
export function idOf(entry: Entry): string {
  return `${nameOf(entry)}@${entry.at}`;
}

/** What the statistics count it under: its mode, or one of the day's games. */
export function kindOf(entry: Entry): string {
  return (entry.day && asDaily(entry)?.daily) || modeNameOf(entry);
}

/** Of the finishes of one of the day's games, the one that counts. */
export function resultAmong(entries: Entry[], start: Deal): Entry | undefined {
  const finishes = entries.filter((entry) => entry.day && nameOf(entry) === nameOf(start));
  return finishes.sort(
    (a, b) => Number(a.isPractice ?? 0) - Number(b.isPractice ?? 0) || a.at - b.at,
  )[0];
}
