// The days kept in a row. The rules are in docs/rules.md.

import { DAYS_AHEAD } from "../games/daily.ts";
import { type Day, numberOfDay } from "../games/days.ts";
import type { KeptDay, Totals } from "./totals.ts";

/** A clock that has gone forward this far was carried east, and the journey may have taken a day. */
const TRAVEL_MINUTES = 3 * 60;
export const DAYS_FOR_A_REST = 7;
const MOST_RESTS = 2;

export interface Streak {
  days: number;
  longest: number;
  /** In hand. */
  restDays: number;
  /** The numbers of the days on which one was spent. */
  rested: number[];
}

/**
 * Today is not missed until it is over, and nor is one day lost to travel. A day after today counts only if it
 * had come where it was played, before a journey west.
 */
export function streakOf({ kept }: Totals, today: Day, zoneNow: number): Streak {
  const now = numberOfDay(today);
  const streak: Streak = { days: 0, longest: 0, restDays: 0, rested: [] };
  const counted = (Object.entries(kept) as [string, KeptDay][])
    .map(([day, played]) => ({ ...played, day: Number(day) }))
    .filter(({ day, isEarly }) => day <= (isEarly ? now : now + DAYS_AHEAD))
    .sort((a, b) => a.day - b.day);
  counted.forEach(({ day, west }, at) => {
    streak.longest = Math.max(streak.longest, ++streak.days);
    if (streak.days % DAYS_FOR_A_REST === 0)
      streak.restDays = Math.min(MOST_RESTS, streak.restDays + 1);
    const next = counted.at(at + 1) ?? { day: now, east: zoneNow };
    const firstMissed = day + 1 + Number(next.east - west >= TRAVEL_MINUTES);
    const missed = Math.max(0, Math.min(next.day, now) - firstMissed);
    const spent = Math.min(missed, streak.restDays);
    streak.rested.push(...Array.from({ length: spent }, (_, rest) => firstMissed + rest));
    streak.restDays -= spent;
    if (missed > spent) streak.days = 0;
  });
  return streak;
}
