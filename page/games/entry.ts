// A finished game, as the journal and the backup keep it. The format is in docs/page-formats.md.

import * as v from "valibot";
import type { Deal } from "../engine/game.ts";
import { asDaily, couldBeOn, gamesOn } from "./daily.ts";
import { type Day, isDay } from "./days.ts";
import { dealText, isDealt } from "./deals.ts";
import { groupsOf } from "./groups.ts";
import type { Daily, Kind, Result } from "./kinds/kind.ts";
import { kindOf, KINDS } from "./kinds/table.ts";
import { starsOf } from "./stars.ts";
import { sum } from "./words.ts";

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

export const TIME = upTo(Date.UTC(9999, 0));
export const DAY = v.pipe(v.string(), v.check(isDay));
export const MOVES = v.pipe(v.string(), v.regex(/^[\dA-Za-z]*$/));

/** The words that were missed, in a game whose moves are not kept. */
export const MISSED = v.optional(v.array(v.pipe(v.string(), v.regex(/^[A-Z]{1,10}$/))));

export const DEAL_FIELDS = {
  tag: v.picklist(KINDS.map(({ tag }) => tag)),
  level: upTo(255),
  deal: upTo(2 ** 32 - 1),
  variant: upTo(255),
};

/** What a game came to. */
export const RESULT_FIELDS = {
  score: upTo(9_999_999),
  outcome: upTo(5),
  turns: upTo(65_535),
  /** A Ladder's points, word by word. */
  words: v.optional(v.array(upTo(10))),
};

export const ENTRY = v.pipe(
  v.object({
    ...DEAL_FIELDS,
    /** When it ended, and how many minutes ahead of UTC the player's clock was. */
    at: TIME,
    zone: v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440)),
    /** When it was dealt. Entries of version 1 lack it. */
    begunAt: v.optional(TIME),
    ...RESULT_FIELDS,
    moves: v.optional(MOVES),
    missed: MISSED,
    /** The moves of the game that it was played against. Only versions 1 to 3 wrote it. */
    rival: v.optional(MOVES),
    /** These two are for one of the day's games. */
    day: v.optional(DAY),
    isLate: v.optional(v.boolean()),
    /** Another try came first. One that came first on another device is found by `withPractice`. */
    isPractice: v.optional(v.boolean()),
  }),
  v.check(
    (entry) =>
      isDealt(entry) &&
      entry.outcome <= kindOf(entry).highestOutcome &&
      (!entry.day || couldBeOn(entry, entry.day)),
  ),
);

export type Entry = v.InferOutput<typeof ENTRY>;

/** The player's finished game, or a friend's. */
export type Played = Result & Pick<Entry, "day" | "isLate" | "isPractice">;

/** The same in every journal that has it. */
export function idOf(entry: Entry): string {
  return `${dealText(entry)}@${entry.at}`;
}

/** What the statistics count a game under: one of the day's games, or else its kind. */
export type Category = Pick<Kind, "name" | "measure">;

export function categoryOf(entry: Entry): Category {
  const kind = kindOf(entry);
  return (entry.day && kind.daily) || kind;
}

export function measureOf(entry: Entry): number {
  return categoryOf(entry).measure.of(entry);
}

/** Only one finish counts for each of a day's games, and one for each other deal. This names that game. */
export function contestOf(entry: Entry): string {
  return entry.day ? `${kindOf(entry).name} ${entry.day}` : dealText(entry);
}

/** The first try that was begun, of one game's finishes. */
function firstTryOf(finishes: Entry[]): Entry | undefined {
  const begun = ({ begunAt, at }: Entry): number => begunAt ?? at;
  return finishes
    .filter(({ isPractice }) => !isPractice)
    .sort((a, b) => begun(a) - begun(b) || a.at - b.at)[0];
}

/** The finish that counts for a deal. Its code may also have been played far from its day, as a plain game. */
export function resultAmong(entries: Entry[], deal: Deal): Entry | undefined {
  const finishes = entries.filter((entry) => dealText(entry) === dealText(deal));
  const latest = (deal as Partial<Entry>).day ?? asDaily(deal)?.day;
  // When the calendar starts again, the last time's finishes are of another game.
  const ofDay = finishes.filter(({ day }) => day && day === (latest ?? day));
  return firstTryOf(ofDay.length > 0 ? ofDay : finishes.filter(({ day }) => !day));
}

export function resultOn(entries: Entry[], daily: Daily, day: Day): Entry | undefined {
  return firstTryOf(entries.filter((entry) => entry.day === day && kindOf(entry).daily === daily));
}

/** Absent unless it is one of the day's games. */
export function starsOfEntry(entry: Played): number | undefined {
  const { daily } = kindOf(entry);
  return entry.day && daily ? starsOf(daily, entry) : undefined;
}

/** Of those of a day's games that have one. */
export function resultsOn(entries: Entry[], day: Day): Entry[] {
  return gamesOn(day).flatMap(({ daily }) => resultOn(entries, daily, day) ?? []);
}

export function starsIn(results: Played[]): number {
  return sum(results.map((entry) => starsOfEntry(entry) ?? 0));
}

/** The same entries, with all but each game's first try marked as practice. */
export function withPractice(entries: Entry[]): Entry[] {
  const results = new Set([...groupsOf(entries, contestOf).values()].map(firstTryOf));
  return entries.map((entry) => (results.has(entry) ? entry : { ...entry, isPractice: true }));
}
