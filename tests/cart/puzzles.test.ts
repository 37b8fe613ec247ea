import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { payloadOf, Tag } from "../support/disk.ts";
import { AREAS, KEYS, puzzleCell } from "../support/places.ts";
import { deadEnd, playPuzzle, solutionOf } from "../support/puzzles.ts";
import { assertHides, assertShows, find, region, shows } from "../support/reading.ts";
import { assertSaved, atHome, inGame } from "../support/situations.ts";

const { X, Z, Left, Right, Down } = Button;
const boardOf = (player) => region(player, AREAS.betweenMessages);
const grades = (player) => [...payloadOf(player.disk, Tag.Progress)];

test("all 60 puzzles are solved through the cart, one after another, and starred", () => {
  const player = atHome().openMenu("Puzzles").press(X).ready().press(X);
  for (let number = 1; number <= 60; number++) {
    assertSaved(player, "Puzzles", { code: number });
    playPuzzle(player, solutionOf(number)).press(X);
  }
  assert.deepEqual(grades(player), Array(15).fill(255));
  assertShows(player, "60/60");
});

test("a stuck board says so, and Z undoes move by move, also after a restart of the cart", () => {
  const moves = deadEnd(60);
  const start = boardOf(inGame("Puzzles", { code: 60 }));
  const player = playPuzzle(inGame("Puzzles", { code: 60 }), moves)
    .reboot()
    .ready();
  assertShows(player, "NO MORE MOVES");
  for (let left = moves.length - 1; left >= 0; left--)
    assertSaved(player.press(Z).still(), "Puzzles", { moves: left });
  assertHides(player, "NO MORE MOVES");
  assert.equal(boardOf(player), start);
});

test("a hint shows a move or says to undo, and costs the star but not a better grade", () => {
  const player = playPuzzle(inGame("Puzzles", { code: 13 }), deadEnd(13))
    .click(KEYS.puzzleHint)
    .waitFor("DEAD END: UNDO");
  assertShows(player, "DEAD END: UNDO");
  player.click(KEYS.restart).still().click(KEYS.puzzleHint);
  const before = boardOf(player);
  player.until(() => !shows(player, "THINKING..."));
  assert.notEqual(boardOf(player), before);
  assertShows(playPuzzle(player, solutionOf(13)), "SOLVED IN PAR!");
  assert.equal(grades(player)[3], 2);
  player.press(Z, X).click(puzzleCell(13));
  assertShows(playPuzzle(player, solutionOf(13)), "PERFECT!");
  playPuzzle(
    player.press(Z, X).click(puzzleCell(13)).ready().click(KEYS.puzzleHint),
    solutionOf(13),
  );
  assert.equal(grades(player)[3], 3);
});

test("the pad reaches the buttons beside the board, and comes back", () => {
  const [first] = solutionOf(20);
  const player = playPuzzle(inGame("Puzzles", { code: 20 }), [first]);
  player.press(...Array(8 - first[1][0]).fill(Right), Down, Down, X).still();
  assertSaved(player, "Puzzles", { moves: 0 });
  assertSaved(player.press(Left).padMove([7, first[1][1]], first), "Puzzles", { moves: 1 });
});

test("every puzzle states its goal", () => {
  for (const code of [1, 37]) assertShows(inGame("Puzzles", { code }), "EVERY", "PIECE");
});

test("the grid opens on the puzzle under way, marks it, and goes on with it unasked", () => {
  const [first] = solutionOf(20);
  const grid = () =>
    playPuzzle(inGame("Puzzles", { code: 20 }), [first])
      .clear()
      .choose("CHOOSE A PUZZLE")
      .ready();
  const [x, y] = find(grid(), "▶").centre;
  assert.ok(Math.hypot(x - puzzleCell(20)[0], y - puzzleCell(20)[1]) < 8, `${x}, ${y}`);
  const chosen = grid().press(X).still();
  assertShows(chosen, "NO. 20", "UNDO");
  assertSaved(chosen, "Puzzles", { code: 20, moves: 1 });
  assertShows(grid().press(Left, X), "KEEP MY GAME");
});
