// A press does what was meant, or is seen to be refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { toDisk } from "../support/disk.ts";
import { letters } from "../support/disks.ts";
import { cellCentre, codeKey, guessSlot, homeRow, KEYS, rackTile } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { openStage } from "../support/quest.ts";
import { assertHides, assertShows, region, shows, showsDialog } from "../support/reading.ts";
import { gameSection, resumeSection, settingsSection, starsSection } from "../support/records.ts";
import { sceneNamed, stage } from "../support/scenes.ts";
import {
  assertSaved,
  atHome,
  inGame,
  newGame,
  onTwoMoves,
  screenOf,
  TOP_MOVE,
  TWO_MOVES,
} from "../support/situations.ts";

const { X, Z } = Button;
/** 320 ms, less the two frames of a tap. */
const STEADY = 17;

const isRinged = (player, [x, y]) =>
  [-11, 9].every((side) => region(player, [x - 5, y + side + 1, 10, 1]) === "2".repeat(10));

test("a tap that is taken for the rest of a double tap is ringed while it is held, and no other is", () => {
  const spot = homeRow(2);
  const player = atHome().ready().point(spot, true);
  assert.ok(!isRinged(player, spot));
  const before = screenOf(player.point(spot, false).wait(10));
  assert.ok(isRinged(player.point(spot, true), spot));
  assert.ok(isRinged(player.wait(20), spot));
  assert.equal(screenOf(player.point(spot, false)), before);
});

test("so is one on a board that has just opened, and on a result that is not yet listening", () => {
  const spot = cellCentre([4, 4], 16);
  const resumed = onTwoMoves({}, "Timed").click(spot).wait(20);
  assert.ok(isRinged(resumed.point(spot, true), spot));
  assert.ok(!isRinged(resumed.point(spot, false), spot));
  const ended = onTwoMoves().endGame();
  ended.until(() => shows(ended, "PLAY AGAIN"));
  assert.ok(isRinged(ended.point(spot, true), spot));
});

test("a steady run of taps erases a digit each, and takes back a letter each from the fourth on", () => {
  const entry = atHome().openMenu("Normal").choose("FROM CODE").ready();
  for (const digit of "123456") entry.click(codeKey(digit));
  for (let taps = 0; taps < 6; taps++) entry.click(KEYS.apps).wait(STEADY);
  assertSaved(entry.click(codeKey("9")).click(codeKey("OK")).ready(), "Normal", { code: 9 });

  const word = inGame("Classic", { word: 2, rack: letters("GRAEP") });
  for (const tile of [0, 1, 2, 3, 4]) word.click(rackTile(tile, 5));
  const placed = Array.from(
    { length: 6 },
    () => word.click(guessSlot(0, 5)).wait(STEADY).saved("Classic").placed,
  );
  assert.deepEqual(placed, [4, 4, 4, 3, 2, 1]);
});

test("a hint, an undo or a take-back that can't be had says so", () => {
  const word = () => inGame("Classic", { word: 2, rack: letters("GRAEP") });
  for (const [number, refused] of [
    onTwoMoves().press(X, Z, Z),
    onTwoMoves().hold(Z, 25),
    onTwoMoves({}, "Normal", { speed: 2 }).dragMove(TOP_MOVE).wait(21).press(Z),
    inGame("Puzzles", { code: 5 }).press(Z),
    word().press(Z),
    [0, 1, 2, 3, 4].reduce((each, tile) => each.click(rackTile(tile, 5)), word()).click(KEYS.mix),
  ].entries())
    assert.ok(shows(refused.wait(1), "NOT NOW"), `case ${number}`);
  assertHides(onTwoMoves().press(Z), "NOT NOW");
});

test("APPS skips a tip, and only then gives hints again", () => {
  const player = stage(sceneNamed("tip-bomb"));
  assertShows(player, "A BOMB!", "SKIP TIPS");
  assertHides(player.press(Z), "A BOMB!", "SKIP TIPS");
  assertShows(player, "FREE HINT", "NO. 40");
});

test("NEXT STAGE takes one press, unless a new chapter has its idea to explain", () => {
  const won = stage(sceneNamed("quest-won")).choose("NEXT STAGE").still();
  assert.ok(!showsDialog(won));
  assertShows(won, "NO. 2", "FREE HINT");
  const lostThrice = (code) => {
    const game = gameSection("Quest", { code, toGo: [1, 0], cells: TWO_MOVES });
    const stars = starsSection(Array(code - 1).fill(1), 2);
    const disk = toDisk([settingsSection(), stars, game, resumeSection("Quest")]);
    return new Player({ disk }).ready().endGame().waitForDialog().choose("NEXT STAGE");
  };
  assert.ok(!showsDialog(lostThrice(9)));
  assertShows(lostThrice(10), "A DEAD PIXEL IS", "START");
});

test("in a Duel, APPS says LET GO only of a piece that is selected", () => {
  const player = newGame("Duel", 1).choose("FRIEND, SAME PAD").still();
  assertShows(player, "NO HINTS");
  assertHides(player, "LET GO");
  assertHides(player.press(X), "NO HINTS");
  assertShows(player, "LET GO");
});

test("ERASE DATA, and erasing another cart's disk, say that they are done", () => {
  for (const [name, answer] of [
    ["erase", "ERASE IT ALL"],
    ["disk-foreign", "ERASE"],
  ]) {
    const asked = () => stage(sceneNamed(name)).ready();
    assertShows(asked().clickOn(answer), "DATA ERASED");
    assertHides(asked().press(X), "DATA ERASED");
  }
});

test("a player who starts with the Quest is told of hints and of CLEAR", () => {
  const player = openStage(new Player());
  player.dragMove(movesOf(player.grid("Quest"))[0]).waitFor("STUCK? FOR A HINT");
  assertShows(player.ready().press(Z).waitFor("TO SAVE AND LEAVE,"), "HOLD Z, OR CLICK CLEAR.");
});
