import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { payloadOf, Tag, toDisk } from "../support/disk.ts";
import { stuckCells } from "../support/disks.ts";
import { AREAS, cellSizeOf, KEYS, MIDDLE } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { playPuzzle, solutionOf } from "../support/puzzles.ts";
import { openStage } from "../support/quest.ts";
import { region, showsDialog } from "../support/reading.ts";
import { diskWith, hasClock, savedScores, starsSection } from "../support/records.ts";
import { inGame, newGame } from "../support/situations.ts";
import { playWord } from "../support/words.ts";
import { sized } from "./support.ts";

const { X, Z } = Button;

/** A cut leaves only the disk, so these are the outcomes of a cut on every frame of `act`. */
function disksDuring(player, act) {
  const disks = new Set();
  player.watch = () => disks.add(player.disk);
  act();
  player.watch = undefined;
  return [...disks];
}

function restart(disk, mode) {
  const player = new Player({ disk });
  assert.ok(!showsDialog(player));
  return hasClock(mode) ? player.click(MIDDLE) : player;
}

for (const mode of ["Normal", "Timed", "Endless", "Blitz", "Duel", "Quest"]) {
  test(`${mode}: a cut on any frame of any move reaches the same game as no cut`, () => {
    for (let code = 1; code <= sized(1, 25); code++) {
      const player =
        mode === "Quest"
          ? openStage(new Player({ disk: toDisk([starsSection(Array(40 - code).fill(1))]) }))
          : newGame(mode, code);
      if (mode === "Duel") player.choose("FRIEND, SAME PAD").ready();
      let last;
      for (let turn = 0; turn < 80 && player.hasSaved(mode); turn++) {
        const move = movesOf(player.grid(mode)).at(-1);
        // In its last second, Blitz may end before the swap is made.
        if (!move || player.saved(mode).frames < 120) break;
        const before = player.saved(mode).moves;
        const disks = disksDuring(player, () =>
          player.dragMove(move, cellSizeOf(mode)).settle(mode),
        );
        if (!player.hasSaved(mode)) {
          const cut = restart(disks.at(-2), mode);
          cut.until(() => !cut.hasSaved(mode));
          assert.deepEqual(savedScores(cut.disk, mode), savedScores(player.disk, mode));
          assert.deepEqual(
            payloadOf(cut.disk, Tag.QuestStars),
            payloadOf(player.disk, Tag.QuestStars),
          );
          break;
        }
        last = player.saved(mode);
        for (const disk of disks) {
          const cut = restart(disk, mode);
          // Before the swap is accepted, the cut game is the one before the move.
          if (cut.saved(mode).moves === before) continue;
          cut.settle(mode);
          assert.deepEqual(cut.saved(mode), last);
        }
        assert.equal(last.moves, before + 1);
        player.ready();
      }
      assert.ok(last, "no move was played to rest");
      if (code === 1 && mode !== "Quest")
        assert.ok(last.chain > 0 && (last.level ?? 2) > 1, "no chain or level-up was played");
    }
  });
}

test("a cut on any frame of game over and initials lists the score exactly once", () => {
  const start = new Player({ disk: diskWith("Normal", { score: 77, cells: stuckCells(8) }) });
  const first = start.disk;
  const disks = disksDuring(start, () =>
    start.still().choose("SIGN YOUR SCORE").ready().press(X, X, X).ready().press(X, X),
  );
  assert.equal(savedScores(start.disk, "Normal")[0].initials, "AAA");
  for (const disk of [first, ...disks]) {
    const cut = new Player({ disk }).still().reboot().still();
    assert.deepEqual(
      savedScores(cut.disk, "Normal").map(({ score }) => score),
      [77],
    );
    assert.ok(!cut.hasSaved("Normal"));
  }
});

for (const mode of ["Classic", "Marathon"]) {
  test(`${mode}: a cut on any frame loses no tile, hint or point`, () => {
    const finish = (player) => {
      while (player.hasSaved(mode)) playWord(player.ready(), mode, player.saved(mode).word < 4);
      return savedScores(player.disk, mode);
    };
    const player = newGame(mode, 5);
    player.press(X).ready();
    player.click(KEYS.hint);
    const disks = disksDuring(player, () => [0, 1, 2, 3].forEach(() => playWord(player, mode)));
    const scores = finish(player);
    assert.ok(scores[0].score === 38 && disks.length > 15);
    for (const disk of disks) assert.deepEqual(finish(restart(disk, mode)), scores);
  });
}

test("Puzzles: a cut on any frame keeps the board and its undo, or the puzzle's grade", () => {
  const look = (player) => region(player, AREAS.upperHalf);
  const player = inGame("Puzzles", { code: 45 });
  const solution = solutionOf(45);
  solution.forEach((move, index) => {
    const disks = disksDuring(player, () => playPuzzle(player, [move])).slice(1);
    assert.ok(disks.length > 0);
    for (const disk of disks) {
      const cut = restart(disk, "Puzzles").still();
      if (index === solution.length - 1) assert.deepEqual(cut.disk, player.disk);
      else {
        assert.equal(region(cut, AREAS.panelFigures), region(player, AREAS.panelFigures));
        assert.equal(cut.press(Z).saved("Puzzles").moves, index);
        assert.deepEqual(playPuzzle(cut, [move]).disk, player.disk);
        assert.equal(look(cut), look(player));
      }
    }
  });
});
