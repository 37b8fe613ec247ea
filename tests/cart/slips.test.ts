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
  guessSlot,
  KEYPAD,
  KEYS,
  letterKey,
  Opponent,
  rackTile,
} from "../support/places.ts";
import { Player } from "../support/player.ts";
import { playPuzzle, solutionOf } from "../support/puzzles.ts";
import { assertHides, assertShows, find, region, shows, showsDialog } from "../support/reading.ts";
import {
  diskWith,
  gameSection,
  MODES,
  resumeSection,
  savedScores,
  settingsSection,
} from "../support/records.ts";
import { sceneNamed, SCENES, stage } from "../support/scenes.ts";
import {
  assertSaved,
  atHome,
  checkedCart,
  inGame,
  newGame,
  onTwoMoves,
  screenOf,
  TOP_MOVE,
  TWO_MOVES,
} from "../support/situations.ts";

const { X, Z, Left, Right, Down } = Button;

/** The same moment, in another console. */
const copyOf = (player) =>
  new Player({ cart: player.cart, memory: player.memory.slice(), disk: player.disk });

/** What a player could lose: games and how far they have got, scores and their names, and grades. */
function holdings(player) {
  const games = MODES.filter((mode) => player.hasSaved(mode)).flatMap((mode) => {
    const { code, score, word, hintsTaken, hinted, moves } = player.saved(mode);
    return [
      `${mode} ${code}`,
      `${mode} word ${word} with ${hintsTaken ?? hinted} hints`,
      `${mode} score ${score}`,
      ...(mode === "Quest" ? [`Quest after ${moves} moves`] : []),
    ];
  });
  const rows = MODES.flatMap((mode) =>
    savedScores(player.disk, mode).map((row) => `${mode} ${JSON.stringify(row)}`),
  );
  const grades = [Tag.Progress, Tag.QuestStars].map(
    (tag) => `grades ${payloadOf(player.disk, tag)?.toString("hex")}`,
  );
  return [...games, ...rows, ...grades];
}

/** Does some of the taps, each at its own time, and waits out the others. */
function after(start, taps, isMade = () => true) {
  const player = copyOf(start);
  player.drawing.paints = false;
  taps.forEach(({ act, gap }, index) => (isMade(index) ? act(player) : player.wait(2)).wait(gap));
  return player.wait(10);
}

/** What each of the taps would leave by itself is still there after all of them. */
function assertHarmless(start, taps, label) {
  const left = holdings(after(start, taps));
  let lost = holdings(start).filter((each) => !left.includes(each));
  for (let alone = 0; alone < taps.length && lost.length > 0; alone++) {
    const kept = holdings(after(start, taps, (index) => index === alone));
    lost = lost.filter((each) => kept.includes(each));
  }
  assert.deepEqual(lost, [], label);
}

const MOST_PIXELS = 8;
const MOST_FRAMES = 40;

/** Two or three taps, each of them up to 8 pixels and 40 frames from the last. Extremes are likeliest. */
function sloppyTaps(point, random) {
  const upTo = (most) => random.pick([most, random.below(most + 1)]);
  return Array.from({ length: 2 + random.below(2) }, (_, index) => {
    if (index > 0) point = point.map((at) => at + random.pick([-1, 1]) * upTo(MOST_PIXELS));
    const at = point;
    return { at, act: (player) => player.click(at), gap: upTo(MOST_FRAMES) };
  });
}

const describeTaps = (taps) => taps.map(({ at, gap }) => `${at}, then ${gap} frames`).join("; ");

for (const scene of SCENES) {
  test(`${scene.name}: two or three taps or presses destroy nothing that one would not`, () => {
    const start = stage(scene).ready();
    const random = new Random(scene.name.length);
    const points = [
      ...Object.values(KEYS),
      ...Array.from({ length: 22 }, (_, row) => [20 + random.below(120), 16 + row * 6]),
    ];
    for (const taps of points.map((point) => sloppyTaps(point, random)))
      assertHarmless(start, taps, describeTaps(taps));
    for (let row = 0; row < 8; row++, start.press(Down)) {
      for (const button of [X, Z]) {
        const press = { act: (player) => player.press(button), gap: 2 + random.below(14) };
        assertHarmless(start, [press, press], `button ${button}, row ${row}`);
      }
    }
  });
}

/** Whatever the taps after the first do, `read` gives what it gives after the first alone. */
function assertAsOneTap(start, point, read) {
  const random = new Random(point[0] + point[1]);
  for (let round = 0; round < 40; round++) {
    const taps = sloppyTaps(point, random);
    const [all, first] = [after(start, taps), after(start, taps, (index) => index === 0)];
    for (const player of [all, first]) {
      player.drawing.paints = true;
      player.discardPicture();
      player.wait(1);
    }
    assert.deepEqual(read(all), read(first), describeTaps(taps));
  }
  assert.notDeepEqual(read(copyOf(start).click(point).wait(2)), read(start));
}

test("a sloppy tap that changes the screen, or what is under the finger, counts once", () => {
  const word = () => inGame("Classic", { word: 2, rack: letters("GRAEP") });
  const spelled = [0, 1, 2, 4, 3].reduce((player, tile) => player.click(rackTile(tile, 5)), word());
  const placed = (player) => player.saved("Classic").placed;
  assertAsOneTap(spelled.ready(), guessSlot(1, 5), placed);
  assertAsOneTap(spelled, KEYS.guess, (player) => shows(player, "RIGHT! WELL DONE."));
  assertAsOneTap(word(), KEYS.hint, placed);
  const lost = inGame("Quest", { toGo: [1, 0], cells: TWO_MOVES })
    .endGame()
    .waitForDialog();
  const board = (player) => [showsDialog(player), shows(player, "LET GO")];
  assertAsOneTap(lost, find(lost, "TRY AGAIN").centre, board);
});

test("a piece under the tap that ends a pause can be dragged once the guard has run out", () => {
  const resumed = () => onTwoMoves({}, "Timed").click(cellCentre(TOP_MOVE[0], 16));
  const movesAfterDrag = (player) => player.dragMove(TOP_MOVE).ready().saved("Timed").moves;
  assert.equal(movesAfterDrag(resumed().wait(MOST_FRAMES)), 0);
  assert.equal(movesAfterDrag(resumed().ready()), 1);
});

const QUESTIONS = [
  ...["NEW GAME", "FROM CODE", "END GAME"].map((row) => [() => onTwoMoves().clear(), row]),
  [() => atHome().choose("SETTINGS"), "ERASE DATA"],
];
const destructiveAnswer = (player) =>
  ["REPLACE IT", "END IT", "ERASE IT ALL"].find((answer) => shows(player, answer));

test("sloppy taps on a row that asks first leave the question on screen", () => {
  for (const [open, row] of QUESTIONS) {
    assertAsOneTap(open().ready(), find(open(), row).centre, showsDialog);
    assert.ok(showsDialog(open().choose(row).wait(20).press(X).wait(18).press(X)), row);
  }
});

test("a destructive answer never opens within two slips of the tap that led to it", () => {
  const underWay = () => stage(sceneNamed("quest-map-under-way"), {}, { cart: checkedCart() });
  let questions = 0;
  for (const open of [...QUESTIONS.map(([each]) => each), underWay]) {
    const start = open().ready();
    for (let y = 12; y < 146; y++) {
      const player = copyOf(start).click([42, y]);
      if (!showsDialog(player) || !destructiveAnswer(player)) continue;
      const [, middle] = find(player, destructiveAnswer(player)).centre;
      assert.ok(
        Math.abs(middle - y) > 5 + 2 * MOST_PIXELS,
        `a tap at ${y}, the answer at ${middle}`,
      );
      assert.ok(region(player, [0, 0, 160, 1]) === "1".repeat(160), "it leaves the screen");
      questions++;
    }
  }
  assert.ok(questions > 150);
});

test("a question takes no answer for three quarters of a second, and its rows are dim until then", () => {
  for (const [open, row] of QUESTIONS) {
    const player = open().choose(row).press(Down);
    const { disk } = player;
    const { centre } = find(player, destructiveAnswer(player));
    const kept = find(player, "KEEP MY");
    assert.ok(showsDialog(player.wait(30).press(X).click(centre).press(Z)), row);
    assert.equal(player.disk, disk);
    assert.ok(find(player.wait(8), "KEEP MY").shade > kept.shade);
    assertHides(player.press(X), "KEEP MY");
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
