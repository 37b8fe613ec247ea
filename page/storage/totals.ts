// What the whole journal adds up to. It is kept up as games are filed, so nothing need read them all.

import { DAYS_AHEAD } from "../games/daily.ts";
import { type Day, dayAt, numberOfDay } from "../games/days.ts";
import { type Category, categoryOf, type Entry, measureOf } from "../games/entry.ts";
import { NOT_WON } from "../games/kinds/kind.ts";

/** A clock that has gone forward this far was carried east, and the journey may have taken a day. */
const TRAVEL_MINUTES = 3 * 60;

export interface Totals {
  /** By each category's name: how many first tries came to each measure, and how many games were practice. */
  kinds: Record<string, { results: Record<number, number>; practice: number } | undefined>;
  /** By its number, each day that counts for the streak. */
  kept: Record<number, KeptDay | undefined>;
}

interface KeptDay {
  /** The least and the greatest time zone that it was played in. */
  west: number;
  east: number;
  /** Whether it was only played before it had come, by the link of a friend further east. */
  isEarly: boolean;
}

export function noTotals(): Totals {
  return { kinds: {}, kept: {} };
}

/** The order of adding makes no difference. With `times` -1, it takes an entry out of its category again. */
export function addTo({ kinds, kept }: Totals, entry: Entry, times = 1): void {
  const kind = (kinds[categoryOf(entry).name] ??= { results: {}, practice: 0 });
  const measure = measureOf(entry);
  if (entry.isPractice) kind.practice += times;
  else kind.results[measure] = (kind.results[measure] ?? 0) + times;
  if (kind.results[measure] === 0) Reflect.deleteProperty(kind.results, measure);

  const { day, at, zone } = entry;
  if (!day || !keepsItsDay(entry)) return;
  const { west = zone, east = zone, isEarly = true } = kept[numberOfDay(day)] ?? {};
  kept[numberOfDay(day)] = {
    west: Math.min(west, zone),
    east: Math.max(east, zone),
    isEarly: isEarly && dayAt(at, zone) < day,
  };
}

/** A day is kept by playing. Version 1 asked for no move, and the streaks that it counted stand. */
export function keepsItsDay({ isLate, turns, begunAt }: Entry): boolean {
  return !isLate && (turns > 0 || begunAt === undefined);
}

export interface Summary {
  /** These two are of first tries. */
  games: number;
  best: number;
  practice: number;
}

export function summaryOf({ kinds }: Totals, { name }: Category): Summary {
  const { results = {}, practice = 0 } = kinds[name] ?? {};
  return {
    games: Object.values<number>(results).reduce((sum, games) => sum + games, 0),
    best: Math.max(NOT_WON, ...Object.keys(results).map(Number)),
    practice,
  };
}

/**
 * The days kept in a row. Today is not missed until it is over, and nor is one day lost to travel. A day
 * after today counts only if it had come where it was played, before a journey west.
 */
export function streakOf({ kept }: Totals, today: Day, zoneNow: number): number {
  const now = numberOfDay(today);
  let streak = 0;
  let laterZone = zoneNow;
  for (let day = now + DAYS_AHEAD; ; day--) {
    const [played, before] = [kept[day], kept[day - 1]];
    const isLostToTravel = before && laterZone - before.west >= TRAVEL_MINUTES;
    if (played && !(played.isEarly && day > now)) [streak, laterZone] = [streak + 1, played.east];
    else if (day < now && !isLostToTravel) return streak;
  }
}
