// CLEAR or a power cut on any frame of an ending, and then going on, changes nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { readDisk, Tag } from "../support/disk.ts";
import { LARGEST, restingCells, stuckCells } from "../support/disks.ts";
import { KEYS } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { playPuzzle, solutionOf } from "../support/puzzles.ts";
import { assertHides, assertShows, shows, showsDialog } from "../support/reading.ts";
import { diskWith } from "../support/records.ts";
import { assertSaved, inGame, onTwoMoves, TOP_MOVE, TWO_MOVES } from "../support/situations.ts";
import { guessWord } from "../support/words.ts";
import { sized } from "./support.ts";

const { X, Z } = Button;
const SPECIALS = restingCells(5, 10).map((kind, at) => (at % 17 === 0 ? kind + 8 : kind));
const blitz = (frames) => inGame("Blitz", { score: 500, frames, cells: SPECIALS }).press(X);
const LAST_MOVE = { score: 100, rng: 7, cells: TWO_MOVES };

function lastPuzzleMove() {
  const solution = solutionOf(13);
  return playPuzzle(inGame("Puzzles", { code: 13 }), solution.slice(0, -1)).dragMove(
    solution.at(-1),
  );
}

function lastWord() {
  const player = inGame("Classic", LARGEST.Classic);
  guessWord(player, "Classic", "STRAWBERRY");
  return player;
}

/** Each has just taken the step from which the end follows. */
const ENDINGS = {
  "Blitz's time running out": ["Blitz", () => blitz(3).waitFor("TIME UP")],
  "Blitz's last move": [
    "Blitz",
    () => {
      const player = blitz(12);
      return player.dragMove(movesOf(player.grid("Blitz"))[0], 13);
    },
  ],
  "END GAME in Blitz": ["Blitz", () => blitz(3000).endGame()],
  "END GAME in Normal": ["Normal", () => onTwoMoves().endGame()],
  "a stuck board": [
    "Normal",
    () => new Player({ disk: diskWith("Normal", { score: 9, cells: stuckCells(8) }) }).wait(1),
  ],
  "Timed's meter running out": [
    "Timed",
    () => onTwoMoves({ meter: 100 }, "Timed").press(X).waitFor("TIME UP"),
  ],
  "Duel's last move": [
    "Duel",
    () => inGame("Duel", { ...LAST_MOVE, option: 3, turns: 29 }).dragMove(TOP_MOVE),
  ],
  "a puzzle's winning move": ["Puzzles", lastPuzzleMove],
  "a stage's winning move": [
    "Quest",
    () => inGame("Quest", { ...LAST_MOVE, moves: 7, toGo: [3, 0] }).dragMove(TOP_MOVE),
  ],
  "Classic's last word": ["Classic", lastWord],
};

function outcome(player, mode) {
  for (let frames = 0; player.hasSaved(mode); frames++) {
    assert.ok(frames < 2000, "the game goes on");
    if (frames % 20 === 0 && (shows(player, "PAUSED") || shows(player, "CONTINUE")))
      player.press(X);
    player.wait(1);
  }
  return readDisk(player.disk).sections.filter(({ tag }) => tag !== Tag.Settings);
}

for (const [name, [mode, begin]] of Object.entries(ENDINGS)) {
  test(`${name} comes out the same after CLEAR or a power cut on any frame`, () => {
    const expected = outcome(begin(), mode);
    for (const player = begin(); !showsDialog(player); player.wait(sized(3, 1))) {
      const left = new Player({ memory: player.memory.slice(), disk: player.disk }).click(
        KEYS.clear,
      );
      assert.deepEqual(outcome(left, mode), expected, `CLEAR on frame ${player.frame}`);
      assert.deepEqual(outcome(player.reboot(), mode), expected, `a cut on frame ${player.frame}`);
    }
  });
}

test("CLEAR on any frame of a move leads to a menu with the move's points, and the same clock", () => {
  const whole = onTwoMoves({}, "Timed").press(X).dragMove(TOP_MOVE);
  const frames = whole.settle("Timed");
  for (let frame = 0; frame < frames - 2; frame++) {
    const player = onTwoMoves({}, "Timed")
      .press(X)
      .dragMove(TOP_MOVE)
      .wait(frame)
      .click(KEYS.clear);
    assert.ok(player.until(() => shows(player, "CONTINUE")) < 8);
    assertShows(player, "SCORE 104");
    assert.deepEqual(player.saved("Timed"), whole.saved("Timed"), `frame ${frame}`);
  }
});

test("a puzzle's hint is paid for only when it is shown, and a refused undo doesn't stop it", () => {
  const asking = () => inGame("Puzzles", { code: 25 }).still().click(KEYS.puzzleHint);
  const undone = asking().press(Z).waitForWrite();
  assertHides(undone, "THINKING...");
  assertSaved(undone, "Puzzles", { hinted: 1 });
  assertSaved(asking().dragMove(solutionOf(25)[0]).still(), "Puzzles", { hinted: 0, moves: 1 });
});

test("a Duel that is ended while ahead is unfinished", () => {
  const player = onTwoMoves({ option: 0 }, "Duel").endGame().waitForDialog();
  assertShows(player, "UNFINISHED", "YOU", "CPU");
});
