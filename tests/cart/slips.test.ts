// No slip of the hand costs anything.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { Random } from "../../tools/lib/random.ts";
import { payloadOf, Tag, toDisk } from "../support/disk.ts";
import { letters, restingCells, stuckCells } from "../support/disks.ts";
import {
  AREAS,
  cellCentre,
  KEYPAD,
  KEYS,
  letterKey,
  Opponent,
  rackTile,
} from "../support/places.ts";
import { Player } from "../support/player.ts";
import { playPuzzle, solutionOf } from "../support/puzzles.ts";
import { assertHides, assertShows, find, region, showsDialog } from "../support/reading.ts";
import {
  diskWith,
  gameSection,
  MODES,
  resumeSection,
  savedScores,
  settingsSection,
} from "../support/records.ts";
import { SCENES, stage } from "../support/scenes.ts";
import {
  assertSaved,
  atHome,
  inGame,
  newGame,
  onTwoMoves,
  screenOf,
  TOP_MOVE,
} from "../support/situations.ts";

const { X, Z, Left, Right, Down } = Button;

/** The same moment, in another console. */
const copyOf = (player) => new Player({ memory: player.memory.slice(), disk: player.disk });

/** What a player could lose: games and how far they have got, scores and their names, and grades. */
function holdings(player) {
  const games = MODES.filter((mode) => player.hasSaved(mode)).flatMap((mode) => {
    const { code, score, word, hintsTaken, hinted } = player.saved(mode);
    return [
      `${mode} ${code}`,
      `${mode} word ${word} with ${hintsTaken ?? hinted} hints`,
      `${mode} score ${score}`,
    ];
  });
  const rows = MODES.flatMap((mode) =>
    savedScores(player.disk, mode).map((row) => `${mode} ${JSON.stringify(row)}`),
  );
  return [...games, ...rows, `grades ${payloadOf(player.disk, Tag.Progress)?.toString("hex")}`];
}

/** What was there before, and is still there after one press, is still there after two. */
function assertHarmless(start, act, gap, label) {
  const [once, twice] = [copyOf(start), copyOf(start)];
  for (const player of [once, twice]) player.drawing.paints = false;
  act(once).wait(gap + 2 + 10);
  act(act(twice).wait(gap)).wait(10);
  const [kept, left] = [holdings(once), holdings(twice)];
  const lost = holdings(start).filter((each) => kept.includes(each) && !left.includes(each));
  assert.deepEqual(lost, [], label);
}

const isQuiet = ({ name }) =>
  !/demo|^disk-broken|clearing|falling|blast|computer|held|lcd-largest/.test(name);

for (const scene of SCENES.filter(isQuiet)) {
  test(`${scene.name}: a double click or press destroys nothing that a single one would not`, () => {
    const start = stage(scene).ready();
    const random = new Random(scene.name.length);
    const points = [
      ...Object.values(KEYS),
      ...Array.from({ length: 11 }, (_, row) => [20 + random.below(120), 22 + row * 12]),
    ];
    for (const point of points)
      assertHarmless(start, (player) => player.click(point), 2 + random.below(14), `at ${point}`);
    for (let row = 0; row < 8; row++, start.press(Down)) {
      for (const button of [X, Z])
        assertHarmless(
          start,
          (player) => player.press(button),
          2 + random.below(14),
          `button ${button}, row ${row}`,
        );
    }
  });
}

test("a double click on NEW GAME, FROM CODE or ERASE DATA leaves the question on screen", () => {
  for (const [open, row] of [
    [() => onTwoMoves().clear(), "NEW GAME"],
    [() => onTwoMoves().clear(), "FROM CODE"],
    [() => atHome().choose("SETTINGS"), "ERASE DATA"],
  ]) {
    const { centre } = find(open(), row);
    assert.ok(showsDialog(open().ready().click(centre).wait(20).click(centre)), row);
    assert.ok(showsDialog(open().choose(row).wait(20).press(X)), row);
  }
});

test("a game that is replaced is listed, once", () => {
  const player = inGame("Endless", {
    score: 555,
    chain: 3,
    cells: restingCells(4, 10, 10),
  }).clear();
  player.choose("NEW GAME", "REPLACE IT").ready().clear().choose("NEW GAME", "REPLACE IT").ready();
  assert.deepEqual(savedScores(player.disk, "Endless"), [
    { score: 555, detail: 3, initials: "---" },
  ]);
});

test("START OVER can be undone, also after a restart, until another move is made", () => {
  const moves = solutionOf(45).slice(0, 3);
  const player = playPuzzle(inGame("Puzzles", { code: 45 }), moves);
  const { disk } = player;
  assertSaved(player.click(KEYS.restart).click(KEYS.restart).still(), "Puzzles", { moves: 0 });
  assert.deepEqual(player.reboot().still().click(KEYS.undo).still().disk, disk);
  assertSaved(playPuzzle(player, [moves[0]]).press(Z).still().press(Z).still(), "Puzzles", {
    moves: 0,
  });
});

test("initials: the old ones go at the first key, Z only erases, and a name needs a letter", () => {
  const settings = settingsSection();
  settings.payload.write("BOB", 7);
  const disk = toDisk([
    settings,
    gameSection("Normal", { score: 9, cells: stuckCells(8) }),
    resumeSection("Normal"),
  ]);
  const signing = () => new Player({ disk }).waitForDialog().choose("SIGN YOUR SCORE").ready();
  const typed = (player, ...keys) => keys.reduce((each, key) => each.click(letterKey(key)), player);
  assert.equal(savedScores(typed(signing(), "J", "O", "OK").disk, "Normal")[0].initials, "JO ");
  assertShows(typed(signing().press(Z, Z, Z, Z), "OK"), "A NAME NEEDS A LETTER.");
  assertShows(typed(signing(), "A", "B", "C", "D"), "THAT IS ALL THAT FITS.");
});

test("a seventh digit is refused", () => {
  assertSaved(newGame("Normal", 1234567), "Normal", { code: 123456 });
});

test("a slow Z does what a tap does, unless that has a price", () => {
  for (const frames of [16, 39]) {
    assertShows(atHome().choose("SWAPPER").hold(Z, frames), "HOME");
    assertHides(onTwoMoves().press(X).hold(Z, frames), "LET GO");
    assertSaved(onTwoMoves().hold(Z, frames), "Normal", { score: 100 });
    const free = newGame("Endless", 8);
    assert.notEqual(region(free, AREAS.board), region(free.hold(Z, frames), AREAS.board));
  }
});

test("undos count however fast they come, and in mid-move too", () => {
  const [first, second, third, fourth] = solutionOf(45);
  for (const gap of [0, 6]) {
    const player = playPuzzle(inGame("Puzzles", { code: 45 }), [first, second, third]).dragMove(
      fourth,
    );
    for (let count = 0; count < 3; count++) player.press(Z).wait(gap);
    assertSaved(player.still(), "Puzzles", { moves: 1 });
  }
});

test("GUESS can be clicked at once after the last tile, and the X that means NEXT places no tile", () => {
  const player = inGame("Classic", { word: 2, rack: letters("GRAEP") });
  for (const tile of [0, 1, 2, 4, 3]) player.click(rackTile(tile, 5));
  assertShows(copyOf(player).press(X), "PRESS AGAIN TO GUESS");
  assertSaved(player.click(KEYS.guess), "Classic", { score: 10 });
  assertSaved(copyOf(player).waitFor("MIX").press(X), "Classic", { placed: 0 });
  assertSaved(player.ready().press(X, X), "Classic", { placed: 0 });
  assertSaved(player.press(Right, X), "Classic", { placed: 1 });
});

test("a wobble at a cell's edge is no drag", () => {
  const [x, y] = cellCentre([2, 0], 16);
  const leftEdge = [x - 6, y];
  const player = onTwoMoves()
    .point(leftEdge, true)
    .point([x - 7, y], true)
    .point([x + 12, y], true);
  assertSaved(player, "Normal", { moves: 1 });
});

test("in a two-pad Duel the pointer is player 1's, and pad 2 can choose REMATCH", () => {
  const player = onTwoMoves({ option: Opponent.SecondPad, turns: 29 }, "Duel");
  assertSaved(player.dragMove(TOP_MOVE), "Duel", { moves: 0 });
  player.padMove([3, 3], TOP_MOVE, 1).waitForDialog();
  assertShows(player, "PLAYER 1 WINS!", "PLAYER 2", "100");
  assertSaved(player.hold(X, 1, 1).ready(), "Duel", { turns: 0 });
  assertShows(newGame("Duel", 1).highlight("FRIEND, PAD 2 / NET"), "E S D F", "TAB");
});

test("the TI-89 view's arrows repeat as the pad's do", () => {
  const held = onTwoMoves({}, "Normal", { ti89: 1 })
    .point(KEYPAD.left, true)
    .wait(30)
    .point(KEYPAD.left, false);
  assert.equal(screenOf(held), screenOf(onTwoMoves({}, "Normal", { ti89: 1 }).hold(Left, 31)));
});

test("one hold of Z, or one click on CLEAR, leaves a paused game at the cost of one frame of its clock", () => {
  for (const leave of [(player) => player.clear(), (player) => player.click(KEYS.clear)]) {
    const player = leave(onTwoMoves({}, "Timed"));
    assertShows(player, "CONTINUE");
    assertSaved(player, "Timed", { meter: 30000 - 20 });
  }
});

test("a disk that the player puts in, or clears, is played from and not written over", () => {
  const other = diskWith("Classic", { word: 2, rack: letters("EPRAG") });
  const idle = Object.assign(onTwoMoves(), { disk: other });
  assert.equal(idle.waitFor("SCRAMBLE CLASSIC").disk, other);
  const moving = Object.assign(onTwoMoves(), { disk: new Uint8Array() });
  assertShows(moving.dragMove(TOP_MOVE).wait(2), "HOME");
  assert.equal(moving.disk.length, 0);
});

test("padding, and a save state with its disk, are no other disk", () => {
  const player = onTwoMoves().dragMove(TOP_MOVE);
  const state = copyOf(player);
  player.disk = Uint8Array.from([...player.disk, 0, 0, 0]);
  const screen = screenOf(player.press(X).wait(300));
  player.memory.set(state.memory);
  player.disk = state.disk;
  assert.equal(screenOf(player.press(X).wait(300)), screen);
});
