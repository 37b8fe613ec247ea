// How a game went, in words, and against another.

import { dateOf } from "./days.ts";
import { titleOf } from "./deals.ts";
import { categoryOf, type Entry, starsOfEntry } from "./entry.ts";
import type { Result } from "./kinds/kind.ts";
import { kindOf } from "./kinds/table.ts";
import { hintsIn } from "./move-numbers.ts";
import { count, stars } from "./words.ts";

/** One of the day's games has its stars before it, and its hints after. */
export function resultInWords(entry: Entry): string {
  const [kind, won, hints] = [kindOf(entry), starsOfEntry(entry), hintsIn(entry.moves)];
  if (won === undefined) return kind.resultInWords(entry);
  const words = (kind.daily?.resultInWords ?? kind.resultInWords)(entry);
  return `${stars(won)} ${words}${hints > 0 ? `, ${count(hints, "hint")}` : ""}`;
}

/** The figure that a rival has to beat. */
export function markOf(result: Result): string {
  return kindOf(result).markInWords(result);
}

/** Why a game counts for less, if it does. */
export function footnoteOf({ isPractice, isLate }: Entry): string {
  return isPractice ? " (practice)" : isLate ? " (late)" : "";
}

/** Which game it was. */
export function captionOf(entry: Entry): string {
  return entry.day ? `${categoryOf(entry).name}, ${dateOf(entry.day)}` : titleOf(entry);
}

export function verdictOf(yours: Result, theirs: Result): string {
  const { merits } = kindOf(yours);
  const rivals = merits(theirs);
  for (const [index, [merit, margin]] of merits(yours).entries()) {
    const lead = merit - rivals[index][0];
    if (lead !== 0) return `You ${lead > 0 ? "won" : "lost"}${margin(Math.abs(lead))}`;
  }
  return "A draw";
}

/** The two games that a verdict compares, each with its figure. */
export function sidesOf(yours: Entry, theirs: Result, isTheirPractice?: boolean): [string, string] {
  return [
    `Your ${yours.isPractice ? "practice" : "first try"}: ${markOf(yours)}`,
    `Their ${isTheirPractice ? "practice" : "game"}: ${markOf(theirs)}`,
  ];
}
