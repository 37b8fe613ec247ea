// How a game went, in words, and against another.

import { dateOf } from "./days.ts";
import { fullNameOf, numberInWords } from "./deals.ts";
import { categoryOf, type Entry, type Played, starsOfEntry } from "./entry.ts";
import type { Merit, Result } from "./kinds/kind.ts";
import { kindOf } from "./kinds/table.ts";
import { hintsIn } from "./move-numbers.ts";
import { count, stars } from "./words.ts";

/** One of the day's games has its stars before it. */
export function resultInWords(entry: Played): string {
  const won = starsOfEntry(entry);
  return won === undefined
    ? kindOf(entry).resultInWords(entry)
    : `${stars(won)} ${wordsAfterStars(entry)}`;
}

/** Of one of the day's games. */
export function wordsAfterStars(entry: Played): string {
  const kind = kindOf(entry);
  return (kind.daily?.resultInWords ?? kind.resultInWords)(entry) + hintsInWords(entry);
}

/** To follow other words. Only the day's games tell of their hints. */
export function hintsInWords({ day, moves }: Played): string {
  return day && hintsIn(moves) > 0 ? `, ${count(hintsIn(moves), "hint")}` : "";
}

/** The figure that a rival has to beat. */
export function markOf(result: Result): string {
  return kindOf(result).markInWords(result);
}

/** Why a game counts for less, if it does. */
export function footnoteOf({ isPractice, isLate }: Played): string {
  return isPractice ? " (practice)" : isLate ? " (late)" : "";
}

/** For a row of a table, beside its stars. */
export function figureInBrief(game: Played): string {
  return markOf(game).split(", ").at(-1) + hintsInWords(game) + footnoteOf(game);
}

/** Which game it was: one of the day's with its date, or any other with its code or level. */
export function nameAndDateOfEntry(entry: Entry): [name: string, date: string] {
  return entry.day
    ? [categoryOf(entry).name, dateOf(entry.day)]
    : [fullNameOf(entry), numberInWords(entry)];
}

export function captionOf(entry: Entry): string {
  return nameAndDateOfEntry(entry).join(", ");
}

/** On the first merit that parts two games, with its words. Absent for a draw. */
export function leadOf(yours: Result, theirs: Result): Merit | undefined {
  const { merits } = kindOf(yours);
  const rivals = merits(theirs);
  return merits(yours)
    .map(([merit, margin], at): Merit => [merit - rivals[at][0], margin])
    .find(([lead]) => lead !== 0);
}

export function verdictOf(yours: Result, theirs: Result): string {
  const [lead, margin] = leadOf(yours, theirs) ?? [];
  return lead && margin ? `You ${lead > 0 ? "won" : "lost"}${margin(Math.abs(lead))}` : "A draw";
}

/** The two games that a verdict compares, each with its figure. */
export function sidesOf(yours: Played, theirs: Played): [string, string] {
  return [
    `Your ${yours.isPractice ? "practice" : "first try"}: ${markOf(yours)}`,
    `Their ${theirs.isPractice ? "practice" : "game"}: ${markOf(theirs)}`,
  ];
}
