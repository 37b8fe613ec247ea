// Each move is a number of two digits in base 62. The format is in docs/page-formats.md.

import type { Cell } from "../engine/game.ts";
import type { Move } from "../engine/moves.ts";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
export const SIDE = 10;
export const DIRECTIONS: Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A swap holds the half seconds since the last, if they are fewer than this. */
export const PAUSES = 9;

export const FIRST_OTHER = SIDE * SIDE * DIRECTIONS.length * PAUSES;
export const OTHERS: Move[] = [
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter): Move => ({ act: "Pick", letter })),
  ...Array.from({ length: 10 }, (_, place): Move => ({ act: "TakeBack", place })),
  ...(["Hint", "Undo", "StartOver", "Guess", "Pass"] as const).map((act): Move => ({ act })),
  ...(["TimeUp", "Resign"] as const).flatMap((act): Move[] => [
    { act, isInMove: false },
    { act, isInMove: true },
  ]),
];
export const HINT = FIRST_OTHER + OTHERS.findIndex(({ act }) => act === "Hint");

export function toDigits(number: number, length = 2): string {
  const rest = Math.floor(number / DIGITS.length);
  return length === 0 ? "" : toDigits(rest, length - 1) + DIGITS[number % DIGITS.length];
}

export function fromDigits(text: string): number {
  return [...text].reduce((number, digit) => number * DIGITS.length + DIGITS.indexOf(digit), 0);
}

export function numbersIn(text: string): number[] {
  return (text.match(/../g) ?? []).map(fromDigits);
}

export function hintsIn(text = ""): number {
  return text.includes(toDigits(HINT))
    ? numbersIn(text).filter((number) => number === HINT).length
    : 0;
}

/** Undone ones too. */
export function swapsIn(text = ""): number {
  return numbersIn(text).filter((number) => number < FIRST_OTHER).length;
}
