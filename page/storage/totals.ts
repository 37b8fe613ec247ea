// What the whole journal adds up to. It is kept up as games are filed, so nothing need read them all.

import { DAYS_AHEAD } from "../games/daily.ts";
import { type Day, numberOfDay } from "../games/days.ts";
import { categoryOf, type Entry, measureOf } from "../games/entry.ts";
import { NOT_WON } from "../games/kinds/kind.ts";

/** A clock that has gone forward this far was carried east, and the journey may have taken a day. */
const TRAVEL_MINUTES = 3 * 60;

export interface Totals {
  /** By the name of each category. */
  kinds: Record<string, { games: number; best: number } | undefined>;
  /** By its number, each day that has a game begun in time, and the least and greatest zone of those. */
  kept: Record<number, [west: number, east: number] | undefined>;
}

export function noTotals(): Totals {
  return { kinds: {}, kept: {} };
}

/** The order in which entries are added makes no difference. */
export function addTo({ kinds, kept }: Totals, entry: Entry): void {
  const { day, isLate, zone } = entry;
  const { name } = categoryOf(entry);
  const { games = 0, best = NOT_WON } = kinds[name] ?? {};
  kinds[name] = { games: games + 1, best: Math.max(best, measureOf(entry)) };
  if (!day || isLate) return;
  const [west, east] = kept[numberOfDay(day)] ?? [zone, zone];
  kept[numberOfDay(day)] = [Math.min(west, zone), Math.max(east, zone)];
}

/** The days kept in a row. Today is not missed until it is over, and nor is one day lost to travel. */
export function streakOf({ kept }: Totals, today: Day, zoneNow: number): number {
  const now = numberOfDay(today);
  let streak = 0;
  let laterZone = zoneNow;
  for (let day = now + DAYS_AHEAD; ; day--) {
    const [zones, before] = [kept[day], kept[day - 1]];
    const isLostToTravel = before && laterZone - before[0] >= TRAVEL_MINUTES;
    if (zones) [streak, laterZone] = [streak + 1, zones[1]];
    else if (day < now && !isLostToTravel) return streak;
  }
}
