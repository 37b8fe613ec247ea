import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { Opponent } from "../support/places.ts";
import { assertHides } from "../support/reading.ts";
import { diskWith } from "../support/records.ts";
import { cursorOf, TOP_MOVE, TWO_MOVES } from "../support/situations.ts";
import { ladderWords, padSpelling, rackOf } from "../support/words.ts";
import { at, movesWatched, sideGame } from "./daily.ts";
import { Pad, withPads } from "./pads.ts";
import { RUNTIME, visits } from "./visitor.ts";

const visit = await visits();
const before = (page) => at("2026-12-25T10:00")(page).then(() => withPads(page));
const onBoard = (mode = "Normal", more = {}) => ({
  before,
  disk: diskWith(mode, { score: 100, meter: 50000, rng: 7, cells: TWO_MOVES, ...more }),
});
const TO_TOP_MOVE = ["Up", "Up", "Up", "A", "Left"];
const cursorOn = async (visitor) => cursorOf(await (await visitor.frames(5)).screen());

test("a gamepad alone gets from opening the page to a finished and shared daily game", async (context) => {
  const visitor = await visit(context, { before });
  const pad = new Pad(visitor, 1);
  await pad.press("Select");
  await pad.choose("TODAY", "Play Ladder");
  await visitor.finds(visitor.page.getByText("Pick the tiles in order with A"));
  for (const word of ladderWords(261225)) {
    await visitor.frames(60);
    const presses = padSpelling(word, rackOf(await sideGame(visitor, "Marathon")));
    await pad.press(...presses.map((button) => (button === Button.X ? "A" : "Right")));
    await visitor.frames(30).then(() => pad.press("A"));
    await visitor.frames(200);
  }
  await visitor.reads("70 of 70");
  await pad.choose("Share", "Send", "Share…");
  assert.match(await visitor.page.evaluate("shared"), /70 of 70 #ladder-261225-v2-/);
  await pad.choose("Watch", "Pause");
  const watched = await movesWatched(visitor);
  await pad.press("Up", "Right", "Right", "Right", "Left");
  await visitor.reads(new RegExp(`^${watched + 2} of 56$`));
});

test("a pad works a sheet and not the game behind it, asks for sound, and changes the legend", async (context) => {
  const visitor = await visit(context, onBoard());
  await visitor.page.evaluate(`void (${RUNTIME}.unlockAudio = () => (window.hasSound = true))`);
  const pad = new Pad(visitor);
  await pad.press("Select", ...TO_TOP_MOVE.slice(0, 3), "Left", "B");
  assert.deepEqual([await cursorOn(visitor), await visitor.sheet.isVisible()], [[3, 3], false]);
  await visitor.saves("Normal", { score: 100 });
  await visitor.sees("HOLD B");
  assert.ok(await visitor.page.evaluate("hasSound"));
  assert.match(await visitor.page.locator("#legend").innerText(), /Start pause/);
  await pad.press("Select");
  await pad.choose("MORE", "WASM-4 menu");
  await visitor.frames(5).then(() => pad.press("Down", "A"));
  await visitor.finds(visitor.page.getByText("State saved"));
  await visitor.press("ArrowLeft");
  await visitor.sees("HOLD Z");
});

test("Start pauses and goes on, with a clock or without, and never opens WASM-4's menu", async (context) => {
  for (const [mode, paused] of [
    ["Timed", "PRESS A OR START"],
    ["Normal", "CONTINUE"],
  ]) {
    const visitor = await visit(context, onBoard(mode));
    const pad = new Pad(visitor);
    if (mode === "Timed") await pad.press("Start");
    await visitor.sees("SELECT");
    await visitor.frames(10).then(() => pad.press("Start"));
    await visitor.sees(paused);
    await visitor.frames(30).then(() => pad.press("Start"));
    await visitor.sees("SELECT");
    assert.equal(await visitor.menuRow("SAVE STATE").count(), 0);
  }
});

test("the first pad that is used is player 1 and the second player 2, in any slots", async (context) => {
  const visitor = await visit(context, onBoard("Duel", { option: Opponent.SecondPad, turns: 1 }));
  const [idle, first, second] = [0, 3, 1].map((slot) => new Pad(visitor, slot));
  await idle.hold();
  await first.press(...TO_TOP_MOVE);
  await visitor.saves("Duel", { turns: 1 });
  await second.press(...TO_TOP_MOVE);
  await visitor.saves("Duel", { rival: 2 });
});

test("a pad that drops out lets go and pauses; the mouse works, and another pad takes over", async (context) => {
  const visitor = await visit(context, onBoard("Timed"));
  const [pad, other] = [new Pad(visitor), new Pad(visitor, 1)];
  await pad.press("A").then(() => other.press("A"));
  await pad.hold("Left");
  await pad.put(null);
  await visitor.sees("PAUSED");
  await other.press("A");
  assertHides(await (await visitor.frames(50)).screen(), "PAUSED");
  await visitor.dragMove(TOP_MOVE);
  await visitor.saves("Timed", { moves: 1 });
});

test("a pad with no standard mapping plays with two buttons and two axes, and reaches the tools", async (context) => {
  const visitor = await visit(context, onBoard());
  const pad = new Pad(visitor, 2, "");
  await pad.press(...TO_TOP_MOVE);
  await visitor.saves("Normal", { score: 102 });
  await pad.hold("B");
  await visitor.sees("CONTINUE");
  await pad.hold().then(() => pad.press("B", "B"));
  await visitor.sees("HOME");
  await pad.hold("B");
  await visitor.until(() => visitor.sheet.isVisible(), "the tools");
  await pad.hold().then(() => pad.choose("MORE", "Backup"));
  await visitor.reads("A backup holds");
  assert.doesNotMatch(await visitor.page.locator("#state").textContent(), /Unsupported/);
});
