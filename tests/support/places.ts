import type { Cell } from "../../tools/lib/grid.ts";
import type { Mode } from "./records.ts";

// Where things are on the cart's screens.

export type Point = [number, number];

/** The row on the home screen, and then in the family's menu. */
export const MENU_PATHS: Record<Mode, [number, number]> = {
  Normal: [0, 0],
  Timed: [0, 1],
  Duel: [0, 2],
  Puzzles: [0, 3],
  Endless: [1, 0],
  Blitz: [1, 1],
  Classic: [2, 0],
  Marathon: [2, 1],
};

export const KEYS = {
  second: [10, 153],
  apps: [56, 153],
  clear: [120, 153],
  hint: [28, 116],
  mix: [80, 116],
  guess: [130, 116],
  puzzleHint: [146, 96],
  undo: [146, 116],
  restart: [146, 136],
} satisfies Record<string, Point>;

export function menuRow(row: number): Point {
  return [80, 75 + row * 12];
}

export function cellSizeOf(mode: Mode): number {
  return mode === "Endless" || mode === "Blitz" ? 13 : 16;
}

/** A size of 12 is the TI-89 view. */
export function cellCentre([column, row]: Cell, size: number): Point {
  return [2 + column * size + 6, (size === 12 ? 2 : 15) + row * size + 6];
}

/** A tile's place in the rack of a word of this length. */
export function rackTile(tile: number, length: number): Point {
  return [88 - Math.ceil((length * 15) / 2) + tile * 15, 80];
}
