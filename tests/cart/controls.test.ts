import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { Random } from "../../tools/lib/random.ts";
import { stuckCells } from "../support/disks.ts";
import { AREAS, cellCentre, homeRow, KEYPAD, KEYS, TITLE_BAR } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { assertHides, assertShows, region, showsDialog } from "../support/reading.ts";
import { diskWith } from "../support/records.ts";
import {
  assertSaved,
  atHome,
  cursorOf,
  inGame,
  onTwoMoves,
  screenOf,
  TOP_MOVE,
  TWO_MOVES,
} from "../support/situations.ts";

const { X, Z, Left, Right, Up, Down } = Button;
const at = (column, row) => cellCentre([column, row], 16);

test("the cursor starts at (3, 3), wraps, and repeats when held", () => {
  const player = onTwoMoves();
  assert.deepEqual(cursorOf(player), [3, 3]);
  assert.deepEqual(cursorOf(player.press(Left, Left, Left, Left, Up, Up, Up, Up)), [7, 7]);
  assert.deepEqual(cursorOf(player.hold(Right, 31)), [3, 7]);
});

test("a selected piece flashes, stays selected at the edge, and is never swapped by repeat", () => {
  const player = onTwoMoves().press(Up, Up, Up, X, Up);
  assertShows(player, "LET GO");
  assert.equal(new Set(Array.from({ length: 30 }, () => screenOf(player.wait(1)))).size, 2);
  const held = onTwoMoves().press(Up, Up, Up);
  held.pads[0] = Left;
  held.wait(1).hold(Left | X, 40);
  assertSaved(held, "Normal", { moves: 0 });
  assertShows(held, "LET GO");
});

test("an invalid swap slides back within 16 frames, says so, and takes the cursor back with it", () => {
  const player = onTwoMoves();
  const cells = region(player, AREAS.belowMessage);
  player.press(X, Down).wait(14);
  assertShows(player, "INVALID MOVE");
  assert.deepEqual(cursorOf(player), [3, 3]);
  assert.equal(region(player.wait(2), AREAS.belowMessage), cells);
  assert.equal(player.diskWrites, 0);
});

test("Z is a hint up to 15 frames, no paid one up to 39, and CLEAR at 40", () => {
  assertSaved(onTwoMoves().hold(Z, 15), "Normal", { score: 96, flags: 1 });
  for (const frames of [16, 39])
    assert.equal(screenOf(onTwoMoves().hold(Z, frames).still()), screenOf(onTwoMoves()));
  const player = onTwoMoves().hold(Z, 60);
  assertShows(player, "SAVED", "CONTINUE");
  assertSaved(player, "Normal", { score: 100 });
});

test("the CLEAR key fills while Z is held", () => {
  const player = onTwoMoves();
  player.pads[0] = Z;
  const looks = Array.from({ length: 39 }, () => region(player.wait(1), AREAS.clearKey));
  assert.equal(new Set(looks.slice(0, 15)).size, 1);
  assert.ok(new Set(looks.slice(15)).size > 15);
});

test("nobody pays for a hint by accident", () => {
  assertSaved(onTwoMoves().press(X, Z).wait(15).press(Z), "Normal", { score: 100 });
  assertSaved(onTwoMoves().clear().press(X).wait(15).press(Z), "Normal", { score: 100 });
  assertSaved(onTwoMoves().press(X, Z).wait(20).press(Z), "Normal", { score: 96 });
  assertSaved(onTwoMoves().press(Z).still().press(Z), "Normal", { score: 96 });
});

test("a hint stays through a wait and a slip, and goes with the next move", () => {
  const [hinted, plain] = [onTwoMoves().press(Z), onTwoMoves()];
  const board = (player) => region(player, AREAS.board);
  const marked = board(hinted);
  assert.notEqual(marked, board(plain));
  assert.equal(board(hinted.wait(600)), marked);
  for (const player of [hinted, plain]) player.press(X, Button.Left).still();
  assert.notEqual(board(hinted), board(plain));
  for (const player of [hinted, plain]) player.dragMove(TOP_MOVE).still();
  assert.equal(board(hinted), board(plain));
});

test("a hint during a cascade does nothing and costs nothing", () => {
  const slow = () => onTwoMoves({}, "Normal", { speed: 2 });
  const plain = slow().dragMove(TOP_MOVE).still();
  const asked = slow().dragMove(TOP_MOVE).wait(21).press(Z).still();
  assert.deepEqual(asked.disk, plain.disk);
});

test("game over ignores its first 30 frames", () => {
  const player = inGame("Normal", { score: 9, cells: stuckCells(8) });
  player.until(() => showsDialog(player));
  for (let taps = 0; taps < 14; taps++) player.press(taps % 2 ? X : Z);
  assertShows(player, "NEW BEST!");
  assertShows(player.wait(3).press(X), "SWAPPER NORMAL");
});

test("buttons mashed during a cascade don't change how it ends", () => {
  const firstRest = (seed) => {
    const random = new Random(seed);
    const player = onTwoMoves().dragMove(TOP_MOVE);
    player.watch = () => (player.pads[0] = seed > 1 ? random.below(256) & 0xf3 : 0);
    player.settle("Normal");
    return player.saved("Normal");
  };
  for (let seed = 2; seed < 30; seed++) assert.deepEqual(firstRest(seed), firstRest(1));
});

test("a click on a piece that is no neighbour selects it instead, and a second click lets go", () => {
  const player = onTwoMoves().click(at(6, 6)).click(at(2, 0));
  assertShows(player, "LET GO");
  assertHides(player.click(at(2, 0)), "LET GO");
  assertSaved(player.click(at(2, 0)).click(at(3, 0)), "Normal", { moves: 1 });
});

test("a drag swaps once, along its longer axis", () => {
  const [x, y] = at(2, 0);
  const player = onTwoMoves()
    .point([x, y], true)
    .point([x + 40, y + 20], true);
  for (let row = 1; row < 8; row++) player.point(at(3, row), true).wait(10);
  assertSaved(player, "Normal", { moves: 1 });
  assert.deepEqual(cursorOf(player.press(Down)), [3, 1]);
});

test("a drag that leaves the board, and clicks off the screen, do nothing", () => {
  const player = onTwoMoves()
    .point(at(2, 0), true)
    .point(TITLE_BAR, true)
    .point(at(3, 0), true)
    .point(at(3, 0), false);
  assertHides(player, "LET GO");
  const before = screenOf(player);
  for (const far of [-1, 160, 32767]) player.click([far, 60]).click([60, far]).click([far, far]);
  assert.equal(screenOf(player), before);
  assert.equal(player.diskWrites, 0);
});

test("a button acts only when press and release both land on it", () => {
  assertHides(onTwoMoves().drag(KEYS.clear, TITLE_BAR).drag(TITLE_BAR, KEYS.clear), "CONTINUE");
  assertShows(atHome().drag(homeRow(0), homeRow(1)), "HOME");
});

test("a still pointer never moves the highlight", () => {
  assertShows(atHome().point(homeRow(2), false).press(Down).still().press(X), "CLASSIC");
});

test("a touch on the virtual pad, reported as pad and click together, acts once, as the pad", () => {
  for (const [open, point] of [
    [onTwoMoves, at(0, 7)],
    [onTwoMoves, KEYS.clear],
    [atHome, homeRow(5)],
  ]) {
    const player = open();
    player.pads[0] = Down;
    player.point(point, true).wait(3);
    player.pads[0] = 0;
    player.wait(1).point(point, false);
    assert.equal(screenOf(player), screenOf(open().press(Down)));
  }
});

test("a button still held from the previous screen, or at start, does nothing", () => {
  assertShows(atHome().press(Down).hold(X, 60), "TIMED");
  const disk = diskWith("Normal", { score: 100, cells: TWO_MOVES });
  const quiet = screenOf(new Player({ disk }).still());
  for (const button of [X, Z, Down]) {
    const player = new Player({
      disk,
      watch: (each) => each.frame === 0 && (each.pads[0] = button),
    });
    assert.equal(screenOf(player.hold(button, 59)), quiet);
  }
});

test("in the TI-89 view, the keypad does everything by click and sinks with the pad", () => {
  const player = onTwoMoves({}, "Normal", { ti89: 1 });
  const raised = region(player, AREAS.keypadUp);
  player.pads[0] = Up;
  assert.notEqual(region(player.wait(1), AREAS.keypadUp), raised);
  player.pads[0] = 0;
  for (const name of ["up", "up", "second", "back", "second", "left"])
    player.wait(1).click(KEYPAD[name]);
  assertSaved(player.still(), "Normal", { moves: 1 });
  assertSaved(player.click(KEYPAD.apps), "Normal", { flags: 1 });
  assertShows(player.click(KEYPAD.clear), "CONTINUE");
});

test("switching the view keeps the game", () => {
  const player = onTwoMoves().clear();
  const game = player.saved("Normal");
  player.press(Z, Z).choose("SETTINGS", "VIEW").press(Z).openMenu("Normal").choose("CONTINUE");
  assertShows(player, "BONUS");
  assert.deepEqual(player.saved("Normal"), game);
  assertSaved(player.dragMove(TOP_MOVE, 12), "Normal", { moves: 1 });
});
