// How a game went, in words, and against another.

import { Tag } from "../../build/generated/facts.ts";
import type { Standing } from "../engine/game.ts";
import { dateOf } from "./days.ts";
import { isLadder, stageOf, titleOf } from "./deals.ts";
import { type Entry, kindOf } from "./entry.ts";

/** An entry is one, and so is a game that is over. */
export type Result = Omit<Standing, "isOver" | "pieces">;

const WORD_POINTS = 10;
const LADDER_WORDS = 7;
const DUEL_OUTCOMES = ["lost", "won", "player 2 won", "player 1 won", "a draw", "unfinished"];

export function figures(number: number): string {
  return number.toLocaleString("en");
}

export function count(number: number, noun: string): string {
  return `${figures(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function stars(number: number): string {
  return "★".repeat(number).padEnd(3, "☆");
}

export function spareMoves(result: Result): number {
  return stageOf(result).moves - result.turns;
}

/** Full for a word that was right, half for one with hints, and empty for a miss. */
export function marksOf({ words = [] }: Entry): string {
  const marks = words.map((points) => (points === WORD_POINTS ? "●" : points > 0 ? "◐" : "○"));
  return marks.join("").padEnd(LADDER_WORDS, "○");
}

export function resultInWords(entry: Entry): string {
  const { tag, score, outcome, turns } = entry;
  if (tag === Tag.Quest)
    return outcome
      ? `${stars(outcome)} ${count(spareMoves(entry), "spare move")}`
      : `not won, ${count(score, "point")}`;
  if (tag === Tag.Puzzles) return outcome ? `solved in ${count(turns, "move")}` : "not solved";
  if (tag === Tag.Duel) return `${count(score, "point")}, ${DUEL_OUTCOMES[outcome]}`;
  if (!isLadder(entry)) return count(score, "point");
  return `${entry.words ? marksOf(entry) : ""} ${score} of ${LADDER_WORDS * WORD_POINTS}`.trim();
}

/** Why one of the day's games counts for less, if it does. */
export function footnoteOf({ isPractice, isLate }: Entry): string {
  return isPractice ? " (practice)" : isLate ? " (late)" : "";
}

/** Which game it was. */
export function captionOf(entry: Entry): string {
  return entry.day ? `${kindOf(entry)}, ${dateOf(entry.day)}` : titleOf(entry);
}

/** The figure that a rival has to beat. */
export function markOf(result: Result): string {
  const { tag, outcome, score, turns } = result;
  if (tag === Tag.Puzzles) return outcome ? count(turns, "move") : "no solution";
  if (tag === Tag.Quest)
    return outcome ? count(spareMoves(result), "spare move") : count(score, "point");
  return figures(score);
}

/** What decides between two games on one deal, in order. More is better. */
function meritsOf(result: Result): [merit: number, margin: (by: number) => string][] {
  const { tag, outcome, score, turns } = result;
  const isWon = Number(outcome > 0);
  if (tag === Tag.Puzzles)
    return [
      [isWon, () => ""],
      [isWon * -turns, (by) => ` by ${count(by, "move")}`],
      [outcome, () => " by a hint"],
    ];
  if (tag !== Tag.Quest) return [[score, (by) => ` by ${figures(by)}`]];
  return [
    [isWon, () => ""],
    [isWon * -turns, (by) => ` by ${count(by, "spare move")}`],
    [score, (by) => ` by ${count(by, "point")}`],
  ];
}

export function verdictOf(yours: Result, theirs: Result): string {
  const rivals = meritsOf(theirs);
  for (const [index, [merit, margin]] of meritsOf(yours).entries()) {
    const lead = merit - rivals[index][0];
    if (lead !== 0) return `You ${lead > 0 ? "won" : "lost"}${margin(Math.abs(lead))}`;
  }
  return "A draw";
}
