// The best of what two disks have won in one mode. Neither their order nor a second merge changes it.

import { TABLE_ROWS } from "../../build/generated/facts.ts";
import type { HighScore, Winnings } from "../engine/progress.ts";

/** Two tallies may hold the same duels, so the greater is kept and not their sum. */
export function bestOfBoth(mine: Winnings, theirs: Winnings): Winnings {
  const greater = (a: number[], b: number[]): number[] =>
    a.map((each, at) => Math.max(each, b[at]));
  return {
    grades: greater(mine.grades, theirs.grades),
    open: compare(theirs.open, mine.open) > 0 ? theirs.open : mine.open,
    scores: bestScores(mine.scores, theirs.scores),
    counters: greater(mine.counters, theirs.counters),
  };
}

/** By the first number in which they differ. */
export function compare(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const at = Array.from(a).findIndex((number, index) => number !== b[index]);
  return at < 0 ? a.length - b.length : a[at] - (b[at] ?? -Infinity);
}

const isSameGame = (a: HighScore, b: HighScore): boolean =>
  a.score === b.score && a.detail === b.detail;

/** The rows of one table that another lacks. A row with no initials is one that may have been signed since. */
export function scoresLacking(table: HighScore[], other: HighScore[]): HighScore[] {
  const unmatched = [...other];
  const takes = (matches: (row: HighScore) => boolean): boolean => {
    const at = unmatched.findIndex(matches);
    return at >= 0 && Boolean(unmatched.splice(at, 1));
  };
  return table
    .filter((row) => !takes((each) => isSameGame(row, each) && row.initials === each.initials))
    .filter((row) => !takes((each) => isSameGame(row, each) && !(row.initials && each.initials)));
}

function bestScores(mine: HighScore[], theirs: HighScore[]): HighScore[] {
  const signed = (table: HighScore[]): HighScore[] => table.filter(({ initials }) => initials);
  const union = (a: HighScore[], b: HighScore[]): HighScore[] => [...a, ...scoresLacking(b, a)];
  const rankOf = ({ score, detail, initials }: HighScore): number[] => [score, detail, initials];
  const inOrder = (table: HighScore[]): HighScore[] =>
    [...table].sort((a, b) => compare(rankOf(b), rankOf(a))).slice(0, TABLE_ROWS);
  const best = inOrder([mine, theirs].reduce(union, union(signed(mine), signed(theirs))));
  // Equal scores stay in the order in which they were made, unless the table changes.
  return JSON.stringify(best) === JSON.stringify(inOrder(mine)) ? mine : best;
}
