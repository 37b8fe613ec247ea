// One turn of any mode, for hands that work a real player.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import {
  cellCentre,
  cellSizeOf,
  FIRST_STAGE,
  homeRow,
  KEYS,
  MENU_PATHS,
  menuRow,
  Opponent,
  puzzleCell,
  rackTile,
} from "../support/places.ts";
import { padRoute, Player } from "../support/player.ts";
import { solutionOf } from "../support/puzzles.ts";
import { gridOf, hasClock, isWords, savedGame } from "../support/records.ts";
import { padSpelling, rackOf, targetOf, tilesFor } from "../support/words.ts";

const { X, Down } = Button;
const WARY_MS = 1000;
const PUZZLE = 31;

/** How many moves or words a saved game has had. */
export function turnsIn(disk, mode) {
  const game = savedGame(disk, mode);
  return game && (isWords(mode) ? game.word : game.moves);
}

export async function until(check, what) {
  for (let tries = 0; !(await check()); tries++) {
    assert.ok(tries < 400, `gave up waiting for ${what}`);
    await sleep(25);
  }
}

async function pressAll(hands, buttons) {
  for (const button of buttons) await hands.press(button);
}

/** Hands have `wait(ms)`, and `press(button)` or else `click(point)` and `drag(from, to)`. */
export async function startFromHome(hands, mode) {
  const choose = (row) =>
    hands.press ? pressAll(hands, [...Array(row).fill(Down), X]) : hands.click(menuRow(row));
  for (const [depth, row] of [...MENU_PATHS[mode], 0].entries()) {
    await (depth === 0 && !hands.press ? hands.click(homeRow(row)) : choose(row));
    if (!hands.press) await hands.wait(WARY_MS);
  }
  // What comes next is wary of a double click or press.
  await hands.wait(WARY_MS);
  if (mode === "Duel") await choose(Opponent.SamePad);
  if (isWords(mode)) await choose(0);
  if (mode === "Quest") {
    await (hands.press ? hands.press(X) : hands.click(FIRST_STAGE));
    await hands.wait(WARY_MS);
    await choose(0);
  }
  if (mode === "Puzzles")
    await (hands.press ? pressAll(hands, [Down, Down, Down, X]) : hands.click(puzzleCell(PUZZLE)));
  await hands.wait(900);
}

/** Plays a good move or word in the game that `disk` holds, with the cursor where it starts. */
export async function takeTurn(hands, mode, disk) {
  const game = savedGame(disk, mode);
  if (isWords(mode)) return spell(hands, rackOf(game));
  const move =
    mode === "Puzzles" ? solutionOf(PUZZLE)[game.moves] : movesOf(gridOf(game, mode)).at(-1);
  if (hands.press) return pressAll(hands, padRoute(mode === "Puzzles" ? [3, 7] : [3, 3], move));
  return hands.drag(...move.map((cell) => cellCentre(cell, cellSizeOf(mode))));
}

async function spell(hands, rack) {
  const word = targetOf(rack).word;
  if (hands.press) await pressAll(hands, padSpelling(word, rack));
  else for (const tile of tilesFor(word, rack)) await hands.click(rackTile(tile, rack.length));
  await hands.wait(900);
  await (hands.press ? hands.press(X) : hands.click(KEYS.guess));
}

/** What a disk comes to once its move has been played out, on the headless console. */
export function settled(disk, mode) {
  const player = new Player({ disk });
  if (hasClock(mode)) player.press(X);
  if (!isWords(mode) && mode !== "Puzzles") player.settle(mode);
  return { disk: player.disk, frames: player.frame };
}
