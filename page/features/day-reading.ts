// One day's games, as the journal has them.

import type { Challenge } from "../games/challenge.ts";
import { type DailyGame, dealsOn, gamesOn } from "../games/daily.ts";
import type { Day } from "../games/days.ts";
import { dealText } from "../games/deals.ts";
import { type Entry, resultOn } from "../games/entry.ts";
import type { Journal } from "../storage/journal.ts";
import { placeOfFirstTry, sideGames } from "../storage/under-way.ts";

export interface DayReading {
  day: Day;
  entries: Entry[];
  /** The games that friends have sent. */
  received: Challenge[];
}

export interface GameOfDay extends DailyGame {
  result?: Entry;
  isBegun: boolean;
  /** How many friends have sent it. */
  rivals: number;
}

export async function readDay(journal: Journal, day: Day): Promise<DayReading> {
  const all = gamesOn(day).flatMap(({ daily }) => dealsOn(daily, day));
  const deals = new Map(all.map((deal) => [dealText(deal), deal]));
  const [entries, ...received] = await Promise.all([
    journal.ofDays(day, day),
    ...[...deals.values()].map((deal) => journal.challengesOn(deal)),
  ]);
  return { day, entries, received: received.flat().filter((each) => (each.day ?? day) === day) };
}

export function gamesIn({ day, entries, received }: DayReading): GameOfDay[] {
  return gamesOn(day).map(({ daily, deal: ofCalendar }) => {
    // One that was begun in a page with no calendar goes on as it is.
    const deal = dealsOn(daily, day).find(placeOfFirstTry) ?? ofCalendar;
    const sent = received.filter((each) => dealText(each) === dealText(deal));
    return {
      daily,
      deal,
      result: resultOn(entries, daily, day),
      isBegun: Boolean(placeOfFirstTry(deal) ?? sideGames.of(deal).begunAt),
      rivals: new Set(sent.map(({ friend, moves }) => friend ?? moves)).size,
    };
  });
}

export function resultsAmong(games: GameOfDay[]): Entry[] {
  return games.flatMap(({ result }) => result ?? []);
}

/** One that is under way, or else the first that has no result. */
export function nextOf(games: GameOfDay[]): GameOfDay | undefined {
  const left = games.filter(({ result }) => !result);
  return left.find(({ isBegun }) => isBegun) ?? left.at(0);
}
