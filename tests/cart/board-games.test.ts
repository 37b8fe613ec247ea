import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { stuckCells } from "../support/disks.ts";
import { Model } from "../support/model.ts";
import { AREAS, cellCentre, initialSlot, KEYS, letterKey } from "../support/places.ts";
import { SCREEN_GUARD } from "../support/player.ts";
import { assertHides, assertShows, find, region, shows } from "../support/reading.ts";
import { savedScores } from "../support/records.ts";
import {
  assertSaved,
  atHome,
  inGame,
  newGame,
  onTwoMoves,
  screenOf,
  TOP_MOVE,
} from "../support/situations.ts";

const { X, Z, Right } = Button;

/** Plays the first move there is, again and again, checking the cart against the model. */
function playAgainstModel(player, mode, code, moves, makeMove) {
  const model = new Model(mode, code);
  for (; moves > 0 && !model.over; moves--) {
    assertSaved(player, mode, model.state);
    const [move] = movesOf(model.visible);
    makeMove(move);
    player.settle(mode);
    model.play(move);
  }
  return model;
}

test("a code deals the same board in every release", () => {
  const rows = (mode) =>
    newGame(mode, 1)
      .grid(mode)
      .map((row) => row.join(""));
  assert.deepEqual(
    rows("Normal"),
    new Model("Normal", 1).visible.map((row) => row.join("")),
  );
  assert.deepEqual([rows("Normal")[0], rows("Endless")[0]], ["26753136", "6657552363"]);
  assert.deepEqual(rows("Timed"), rows("Normal"));
});

test("Swapper, by pad alone, from a code to a signed high score", () => {
  const player = newGame("Normal", 3);
  let cursor = [3, 3];
  const model = playAgainstModel(player, "Normal", 3, 2000, (move) => {
    player.padMove(cursor, move);
    cursor = move[1];
  });
  assert.ok(model.over && model.level > 2);
  assertShows(player, "NO MORE MOVES");
  assertShows(player.still(), "NEW BEST!", `${model.score}`, `${model.score * 5}`, "NO. 1");
  player.choose("SIGN YOUR SCORE").ready().press(X, Right, X, Right, X).ready().press(X);
  assert.deepEqual(savedScores(player.disk, "Normal"), [
    { score: model.score, detail: model.level, initials: "ABC" },
  ]);
  assertShows(player, "1. ABC", `×5 = ${model.score * 5}`);
  assertShows(player.press(X), "NEW GAME");
  assertHides(player, "CONTINUE");
});

test("Swapper, by pointer alone, from the home screen to a signed high score", () => {
  const player = atHome()
    .clickOn("SWAPPER")
    .ready()
    .clickOn("NORMAL")
    .ready()
    .clickOn("NEW GAME")
    .ready();
  const model = playAgainstModel(player, "Normal", player.saved("Normal").code, 8, (move) => {
    for (const cell of move) player.click(cellCentre(cell, 16));
  });
  assertShows(
    player.click(KEYS.clear),
    "SAVED",
    "CONTINUE",
    "NEW GAME",
    "FROM CODE",
    "END GAME",
    "HELP",
  );
  player
    .clickOn("END GAME")
    .ready()
    .clickOn("END IT")
    .waitForDialog()
    .clickOn("SIGN YOUR SCORE")
    .ready();
  player.click(letterKey("Z")).click(initialSlot(0));
  for (const key of ["A", "B", "C", "OK"]) player.click(letterKey(key));
  assert.deepEqual(savedScores(player.disk, "Normal"), [
    { score: model.score, detail: model.level, initials: "ABC" },
  ]);
});

test("Swapper follows the written rules on other codes", () => {
  for (const code of [1, 2, 617797, 999999]) {
    const player = newGame("Normal", code);
    playAgainstModel(player, "Normal", code, 40, (move) => player.dragMove(move));
  }
});

test("Jewels, by dragging, follows the written rules until END GAME lists it", () => {
  const player = newGame("Endless", 8);
  const model = playAgainstModel(player, "Endless", 8, 150, (move) => player.dragMove(move, 13));
  assertShows(player, `${model.lines}`, `${model.score}`);
  player.endGame().waitForDialog();
  assert.equal(savedScores(player.disk, "Endless")[0].score, model.score);
});

test("Jewels deals by the written rule, also when there are many lines to break up", () => {
  for (const code of [751277, 80263, 372439]) {
    assertSaved(newGame("Endless", code), "Endless", new Model("Endless", code).state);
  }
});

test("a stuck Jewels board is dealt again, with a message, and the score stays", () => {
  const player = inGame("Endless", { score: 55, cells: stuckCells(10, 20) });
  assertShows(player, "NO MORE MOVES");
  assert.ok(movesOf(player.waitForWrite().grid("Endless")).length > 0);
  assertSaved(player, "Endless", { score: 55 });
});

test("Jewels gives a hint by itself after 15 idle seconds, and writes nothing", () => {
  const player = newGame("Endless", 8);
  const still = screenOf(player);
  const writes = player.diskWrites;
  const frames = SCREEN_GUARD + player.until(() => screenOf(player) !== still);
  assert.ok(Math.abs(frames - 900) <= 2, `after ${frames} frames`);
  assert.equal(player.diskWrites, writes);
});

test("Timed opens paused with its board hidden, and the first press only unpauses it", () => {
  const player = onTwoMoves({}, "Timed").wait(600);
  assertShows(player, "PAUSED");
  assert.match(region(player, AREAS.boardTop), /^[0\n]+$/);
  player.press(Z).wait(60);
  assertSaved(player, "Timed", { meter: 30000 - 60 * 20, flags: 0 });
});

test("600 frames in the menu leave Timed's meter unchanged", () => {
  const player = onTwoMoves({}, "Timed").press(X).click(KEYS.clear);
  const { meter } = player.saved("Timed");
  player.wait(600).press(X).wait(59);
  assertSaved(player, "Timed", { meter: meter - 60 * 20 });
});

test("Timed's level flashes below 7,500, and the game ends at 0", () => {
  const looks = (meter) => {
    const player = onTwoMoves({ meter }, "Timed").press(X);
    return new Set(Array.from({ length: 48 }, () => region(player.wait(1), AREAS.panelHead))).size;
  };
  assert.deepEqual([looks(8600), looks(7400)], [1, 2]);
  const player = onTwoMoves({ meter: 200 }, "Timed").press(X);
  assert.equal(
    player.until(() => !player.hasSaved("Timed")),
    9,
  );
  assertShows(player, "TIME UP");
});

test("points are shown clear of the board, and a chain is called out", () => {
  assert.ok(find(onTwoMoves().dragMove(TOP_MOVE).waitFor("+2"), "+2").centre[1] < AREAS.board[1]);
  const player = newGame("Normal", 3);
  let called = false;
  player.watch = () => (called ||= player.frame % 8 === 0 && shows(player, "CHAIN 1"));
  while (player.saved("Normal").chain === 0)
    player.dragMove(movesOf(player.grid("Normal"))[0]).settle("Normal");
  assert.ok(called);
});

test("fresh games don't repeat, even with the same timing", () => {
  const codes = new Set();
  let player = atHome();
  for (let game = 0; game < 5; game++) {
    codes.add(player.openMenu("Normal").press(X).ready().saved("Normal").code);
    player = player.endGame().waitForDialog().reboot();
  }
  assert.equal(codes.size, 5);
});

test("a new game over a saved one asks first, and backing out loses nothing", () => {
  const player = onTwoMoves().clear();
  const { disk } = player;
  assertShows(player.choose("NEW GAME"), "KEEP MY GAME");
  player.choose("KEEP MY GAME", "FROM CODE", "REPLACE IT").press(Z);
  assert.deepEqual(player.disk, disk);
  assertSaved(player.choose("NEW GAME", "REPLACE IT").ready(), "Normal", { score: 0 });
});

test("an equal score ranks below the older one, the last initials are offered, and 0 is not listed", () => {
  const finish = (player) => player.endGame().waitForDialog();
  const replay = (player) =>
    player
      .enterCode(3)
      .ready()
      .dragMove(movesOf(player.grid("Normal"))[0])
      .still();
  const player = finish(replay(atHome().openMenu("Normal")))
    .choose("SIGN YOUR SCORE")
    .ready()
    .press(X, X, X)
    .ready()
    .press(X, X);
  finish(replay(player)).choose("SIGN YOUR SCORE").ready();
  assert.deepEqual(
    savedScores(player.disk, "Normal").map((row) => row.initials),
    ["AAA", "AAA"],
  );
  player.press(Right, Right, X, X, X).ready().press(X, X);
  assert.deepEqual(
    savedScores(player.disk, "Normal").map((row) => row.initials),
    ["AAA", "BBB"],
  );
  assertShows(finish(player.enterCode(3).ready()), "NOT LISTED");
  assert.equal(savedScores(player.disk, "Normal").length, 2);
});

test("a game of Blitz lasts 90 seconds, makes specials, and is listed", () => {
  const player = newGame("Blitz", 4);
  let specials = 0;
  let score = 0;
  while (player.hasSaved("Blitz")) {
    const game = player.saved("Blitz");
    specials += game.cells.filter((piece) => piece > 7).length;
    score = game.score;
    const move = movesOf(player.grid("Blitz")).at(-1);
    if (move) player.dragMove(move, 13);
    player.wait(1).settle("Blitz");
  }
  assert.ok(specials > 0 && player.frame > 5400 && player.frame < 6200, `${player.frame} frames`);
  assert.ok(savedScores(player.disk, "Blitz")[0].score >= score);
});
