import type { Cell } from "../../tools/lib/grid.ts";
import type { Mode } from "./records.ts";

// Where things are on the cart's screens.

export type Point = [number, number];

/** The row on the home screen, and then in the family's menu if it has one. */
export const MENU_PATHS: Record<Mode, number[]> = {
  Quest: [0],
  Normal: [1, 0],
  Timed: [1, 1],
  Duel: [1, 2],
  Puzzles: [1, 3],
  Endless: [2, 0],
  Blitz: [2, 1],
  Classic: [3, 0],
  Marathon: [3, 1],
};

/** The label of the row on the home screen that leads to a mode. */
export function familyOf(mode: Mode): string {
  return ["QUEST", "SWAPPER", "JEWELS", "SCRAMBLE"][MENU_PATHS[mode][0]];
}

/** Left, top, width and height. */
export type Area = [number, number, number, number];

export const AREAS = {
  score: [110, 0, 50, 11],
  board: [2, 15, 128, 128],
  lcdBoard: [2, 2, 96, 96],
  frameEdge: [0, 100, 2, 10],
  /** Where a message goes when the cursor is in the middle, and the rest of the board. */
  boardTop: [2, 15, 128, 40],
  belowMessage: [2, 40, 128, 103],
  betweenMessages: [2, 40, 128, 78],
  upperHalf: [2, 15, 158, 70],
  firstCursorCell: [50, 63, 16, 16],
  panelHead: [133, 13, 27, 20],
  panelFigures: [133, 13, 27, 60],
  clearKey: [106, 147, 54, 13],
  keypadUp: [122, 103, 18, 17],
  mapDisplay: [8, 15, 144, 22],
  tiles: [0, 32, 160, 60],
} satisfies Record<string, Area>;

/** Points that are no button. */
export const TITLE_BAR: Point = [80, 5];
export const MIDDLE: Point = [80, 80];

/** The keys of the TI-89 view. */
export const KEYPAD = {
  second: [27, 118],
  apps: [77, 118],
  back: [27, 147],
  clear: [77, 147],
  left: [113, 129],
  up: [131, 111],
} satisfies Record<string, Point>;

export const KEYS = {
  second: [10, 153],
  apps: [56, 153],
  clear: [120, 153],
  hint: [28, 116],
  mix: [80, 116],
  guess: [130, 116],
  pass: [140, 138],
  puzzleHint: [146, 96],
  undo: [146, 116],
  restart: [146, 136],
} satisfies Record<string, Point>;

export function homeRow(row: number): Point {
  return menuRow(row - 1);
}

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

/** A place in the guess. */
export function guessSlot(place: number, length: number): Point {
  return [rackTile(place, length)[0], 42];
}

/** A puzzle in the grid, by its number. */
export function puzzleCell(number: number): Point {
  return [12 + ((number - 1) % 10) * 15, 23 + Math.floor((number - 1) / 10) * 19];
}

/** A digit or "OK", on the screen that asks for a code. */
export function codeKey(name: string): Point {
  const index = name === "OK" ? 11 : Number(name);
  return [23 + (index % 4) * 38, 72 + Math.floor(index / 4) * 20];
}

/** A letter or "OK", on the screen that asks for initials. */
export function letterKey(name: string): Point {
  const index = name === "OK" ? 27 : name.charCodeAt(0) - "A".charCodeAt(0);
  return [14 + (index % 7) * 22, 72 + Math.floor(index / 7) * 20];
}

export function initialSlot(slot: number): Point {
  return [62 + slot * 18, 42];
}

/** The rows of Duel's menu, in the order of its saved option. */
export const OPPONENTS = [
  "CPU, EASY",
  "CPU, MEDIUM",
  "CPU, HARD",
  "FRIEND, SAME PAD",
  "FRIEND, PAD 2 / NET",
];
export const Opponent = { Hard: 2, SamePad: 3, SecondPad: 4 } as const;

/** Of an 8×8 board. */
export function cellArea([column, row]: Cell): Area {
  return [2 + column * 16, 15 + row * 16, 16, 16];
}

/** On the Quest's map. */
export const FIRST_STAGE: Point = [12, 55];
