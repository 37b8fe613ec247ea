// How a day stands, in words.

import { starsIn } from "../../games/entry.ts";
import { MOST_STARS } from "../../games/stars.ts";
import { type GameOfDay, resultsAmong } from "../day-reading.ts";
import type { ShownDay } from "../shown-day.ts";

/** As in "5 of 12". */
export function tallyOf(games: GameOfDay[]): string {
  return `${starsIn(resultsAmong(games))} of ${MOST_STARS * games.length}`;
}

export function verbOf({ result, isBegun }: GameOfDay): string {
  return result ? "Open" : isBegun ? "Continue" : "Play";
}

export function streakInWords({ streak }: ShownDay): string | undefined {
  return streak?.days ? `${streak.days}-day streak` : undefined;
}

/** Absent until all of today's games are done. */
export function waitInWords(
  { games, isPast, minutesLeft }: ShownDay,
  what = "New games",
): string | undefined {
  if (isPast || games.length === 0 || games.some(({ result }) => !result)) return undefined;
  const [hours, minutes] = [Math.floor(minutesLeft.value / 60), minutesLeft.value % 60];
  return `${what} in ${hours > 0 ? `${hours}h ` : ""}${minutes}m`;
}
