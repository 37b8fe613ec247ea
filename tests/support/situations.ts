import assert from "node:assert/strict";
import { CHECKED_CART } from "../../tools/lib/paths.ts";
import { toDisk } from "./disk.ts";
import { cellsOf, stuckCells } from "./disks.ts";
import { loadCart, Player } from "./player.ts";
import { region } from "./reading.ts";
import { diskWith, settingsSection } from "./records.ts";

export const checkedCart = () => loadCart(CHECKED_CART);

/** At the home screen, as somebody who has had the first game's prompts. */
export function atHome(settings = {}, options = {}) {
  return new Player({ disk: toDisk([settingsSection(settings)]), ...options });
}

export function newGame(mode, code, options = {}) {
  return atHome({}, options).openMenu(mode).enterCode(code).ready();
}

/** In a saved game, past every guard. A game with a clock is still paused. */
export function inGame(mode, game, settings = {}) {
  return new Player({ disk: diskWith(mode, game, settings) }).ready();
}

/** Two moves that don't touch: (2, 0) with (3, 0) at the top, and (5, 7) with (4, 7) at the bottom. */
export const TWO_MOVES = [
  ...cellsOf("11215674"),
  ...stuckCells(8).slice(8, 56),
  ...cellsOf("12346766"),
];
export const TOP_MOVE = [
  [2, 0],
  [3, 0],
];
export const BOTTOM_MOVE = [
  [5, 7],
  [4, 7],
];

/** Those two moves, and one in each of the other corners. */
export const CORNERS = cellsOf(
  "11215434",
  "45671243",
  "71234546",
  "34567123",
  "67123456",
  "23456712",
  "52671234",
  "25226766",
);

export function onTwoMoves(changes = {}, mode = "Normal", settings = {}) {
  return inGame(mode, { score: 100, meter: 30000, rng: 7, cells: TWO_MOVES, ...changes }, settings);
}

export function pick(object, keys) {
  return Object.fromEntries(Object.keys(keys).map((key) => [key, object[key]]));
}

export function assertSaved(player, mode, expected) {
  assert.deepEqual(pick(player.saved(mode), expected), expected);
}

export const screenOf = (player) => Buffer.from(player.framebuffer).toString("base64");

/** The cell of an 8×8 board that has the corners of the cursor's frame around it. */
export function cursorOf(player) {
  const cells = [];
  for (let row = 0; row < 8; row++) {
    for (let column = 0; column < 8; column++) {
      const [x, y] = [2 + column * 16, 15 + row * 16];
      const bars = [
        region(player, [x - 1, y - 2, 3, 2]),
        region(player, [x + 14, y + 16, 3, 2]),
        region(player, [x + 16, y - 1, 2, 2]),
        region(player, [x - 2, y + 15, 2, 2]),
      ];
      if (bars.every((bar) => /^[3\n]+$/.test(bar))) cells.push([column, row]);
    }
  }
  return cells.length === 1 ? cells[0] : cells;
}

/** The keys that make the upper move of `TWO_MOVES`. */
export const TO_TOP_MOVE = ["ArrowUp", "ArrowUp", "ArrowUp", "x", "ArrowLeft"];
