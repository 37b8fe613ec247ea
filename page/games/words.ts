// Numbers and places, as the page writes them.

import type { Cell } from "../engine/game.ts";

export function figures(number: number): string {
  return number.toLocaleString("en");
}

export function count(number: number, noun: string): string {
  return `${figures(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function stars(number: number): string {
  return "★".repeat(number).padEnd(3, "☆");
}

export function placeInWords([column, row]: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}

export function swapInWords(from: Cell, to: Cell): string {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const way = down === 0 ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
  return `${placeInWords(from)} ${way}`;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
