// Numbers, places and pieces, as the page writes them.

import type { Cell } from "../engine/game.ts";
import type { Piece } from "../engine/names.ts";

export function figures(number: number): string {
  return number.toLocaleString("en");
}

export function count(number: number, noun: string): string {
  return `${figures(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function stars(number: number): string {
  return "★".repeat(number).padEnd(3, "☆");
}

/** The cart's small font has only a dot for a star that is not won. */
export function starsOrNone(number: number): string {
  return number > 0 ? stars(number) : "no star";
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

const THINGS = { StuckKey: "Stuck key", Battery: "Battery", DeadPixel: "Dead pixel" };

/** With a capital. It is empty for an empty cell. */
export function pieceInWords({ kind, special, thing }: Piece): string {
  return thing ? THINGS[thing] : [kind, kind ? special?.toLowerCase() : special].join(" ").trim();
}

/** Of a piece's name. */
export function plural(noun: string): string {
  return `${noun.replace(/ry$/, "rie").replace(/s$/, "se")}s`;
}
