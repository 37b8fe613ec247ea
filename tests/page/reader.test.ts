import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../players/web.ts";
import { cellCentre, KEYS } from "../support/places.ts";
import { assertHides } from "../support/reading.ts";
import { diskWith } from "../support/records.ts";
import { sceneNamed } from "../support/scenes.ts";
import { cursorOf, TWO_MOVES } from "../support/situations.ts";
import { at, playLadder } from "./daily.ts";
import { Listener } from "./listener.ts";
import { visits } from "./visitor.ts";

const visit = await visits();
const before = at("2026-12-25T10:00");
const listen = async (context, options) =>
  Listener.at(await visit(context, { before, device: PHONE, ...options }));

async function goHome(listener) {
  await listener.activate(/Clear key/);
  const title = () => listener.wait(10).then(() => listener.names("heading"));
  for (let menus = 0; menus < 3 && !(await title()).includes("Home"); menus++)
    await listener.activate(/^Back/);
  await listener.finds("heading", "Home");
}

test("a screen reader alone gets from opening the page to a finished and shared daily game", async (context) => {
  const listener = await listen(context, { disk: new Uint8Array() });
  await listener.activate("Play Ladder");
  for (let word = 1; word <= 7; word++) {
    await listener.hears(new RegExp(`Word ${word} of 7: worth 10. Rack: `));
    await listener.spellWord();
  }
  await listener.finds("StaticText", /70 of 70/);
  await listener.activate("Share");
  await listener.activate("Send");
  assert.match(await listener.visitor.page.evaluate("shared"), /70 of 70 #ladder-261225-v2-/);
  assert.deepEqual(
    listener.heard.filter((said) => /[A-Z]{3}/.test(said)),
    [],
  );
});

test("it plays every mode by activating alone, and hears what each move came to in one sentence", async (context) => {
  const listener = await listen(context);
  const points = /^\d+ points?: [^.]+\.( |$)/;
  for (const path of [
    ["Swapper", "Normal"],
    ["Swapper", "Timed"],
    ["Jewels", "Endless"],
    ["Jewels", "Blitz"],
  ]) {
    await listener.activate(...path.map((name) => new RegExp(`^${name}`)), "New game");
    await listener.makeMove();
    assert.match(await listener.hears(points), /score \d+/i, path[1]);
    await listener.finds("StaticText", /^Score: [1-9]/);
    await goHome(listener);
  }
  await listener.activate(/^Swapper/, "Duel", "New game", /^CPU, easy/);
  await listener.makeMove();
  await listener.hears(/^\d+ points: Your score \d+/i);
  await goHome(listener);
  await listener.activate(/^Swapper/, "Puzzles", "Choose a puzzle", /^Puzzle 1 of 60, unsolved/);
  await listener.takeHint();
  await listener.hears(/Solved in par!/);
  await listener.activate("Menu", /^Back/, /^Back/, /^Quest/, "Map", "Stage 1, open", "Start");
  await listener.takeHint();
  assert.match(await listener.hears(points), /moves left 19/);
  await goHome(listener);
  for (const mode of ["Classic", "Marathon"]) {
    await listener.activate(/^Scramble/, mode, "New game", "Start");
    await listener.spellWord();
    await goHome(listener);
  }
});

test("it reaches every other kind of screen", async (context) => {
  const listener = await listen(context);
  listener.sendsPresses = false;
  await listener.activate("Settings", "Sound, on");
  await listener.hears(/Sound, off/);
  await listener.activate(/^Back/, "Help", "Next page");
  await listener.hears(/^Saving\. Every move is saved/);
  await listener.activate(/^Back/, "Scramble", "Classic", "From code", "4", "2");
  await listener.hears(/Entered: 4, 2/);
  await listener.activate("OK", "Start");
  await listener.spellWord();
  await listener.activate(/Clear key/, "End game", "End it");
  await listener.hears(/Final score: 10/);
  await listener.activate("Sign your score", "Q", "OK");
  await listener.hears(/1\. Q: 10/);
  await listener.activate(/^Done/, /^Back/, /^Back/);
  await listener.hears(/^Home/);

  const winner = await listen(context, { disk: sceneNamed("quest-last-won").disk({}) });
  await winner.wait(2000);
  await winner.hears(/Stage won!.* Earned 1 star\./);
  await winner.activate("Switch it on");
  await winner.wait(300);
  await winner.hears(/Thanks for playing/);
  await winner.activate(/^Map/);
  await winner.finds("button", /^Stage 40, \d star/);
});

test("by keyboard the focus follows the highlight and the cursor, and a clock says nothing", async (context) => {
  const disk = diskWith("Timed", { score: 100, meter: 60000 - 1, rng: 7, cells: TWO_MOVES });
  const listener = await listen(context, { disk, device: undefined });
  const { visitor } = listener;
  assert.deepEqual(await listener.names("grid"), []);
  await visitor.press("x", "ArrowUp");
  assert.equal(await listener.focus(), "Diamond, row 3, column 4");
  const heard = listener.heard.length;
  await listener.wait(600);
  await listener.look();
  assert.deepEqual(listener.heard.slice(heard), []);
  await visitor.press("i");
  await listener.hears(/^Score 100, level 1, best 0, meter \d+%$/);
  await visitor.press("Enter", "ArrowDown");
  await listener.hears(/Invalid move/);
  await visitor.press("Escape");
  assert.equal(await listener.focus(), "Continue");
  await visitor.press("ArrowDown");
  assert.equal(await listener.focus(), "New game");
  assert.equal(await visitor.page.locator("#mirror [aria-current]").textContent(), "New game");
  await visitor.press("Enter");
  await listener.hears(/A new game ends this saved one/);
});

const onBoard = { disk: diskWith("Normal", { score: 100, rng: 7, cells: TWO_MOVES }) };

test("a calculator key that is activated is pressed once, and let go", async (context) => {
  for (const sendsPresses of [true, false]) {
    const listener = await listen(context, { ...onBoard, device: undefined });
    const { visitor } = Object.assign(listener, { sendsPresses });
    await listener.activate("Down");
    await listener.wait(200);
    assert.deepEqual(cursorOf(await visitor.screen()), [3, 4]);
    assert.equal(await visitor.page.locator(".down").count(), 0);
  }
});

test("a finger that explores finds the title, the figures, each cell and the keys", async (context) => {
  const listener = await listen(context, onBoard);
  const pixels = [[20, 5], [150, 5], [145, 20], cellCentre([2, 6], 16), KEYS.apps];
  const found = await Promise.all(pixels.map((pixel) => listener.touches(pixel)));
  assert.match(
    found.join("; "),
    /^Swapper normal; Score: 100; Level: 1; \w+, row 7, column 3; Hint, costs 4 /,
  );
});

test("Tab reaches the game, where the focus is on the cursor's cell, and Enter presses any other", async (context) => {
  const listener = await listen(context, { ...onBoard, device: undefined });
  const { visitor } = listener;
  await visitor.button("Play Stage").focus();
  await visitor.press("Shift+Tab");
  const focused = (await listener.look()).findLast(({ isFocused }) => isFocused);
  assert.match(`${focused.role}: ${focused.name}`, /^gridcell: \w+, row 4, column 4$/);
  const corner = visitor.page.getByRole("gridcell", { name: "row 8, column 8" });
  await corner.focus();
  await visitor.press("Enter");
  await visitor.finds(corner.and(visitor.page.locator("[aria-selected]")));
});

test("the demo leaves Home to whoever is reading it, and one press opens a row", async (context) => {
  for (const sendsPresses of [true, false]) {
    const listener = Object.assign(await listen(context), { sendsPresses });
    const home = await listener.names("button");
    await listener.wait(1300);
    await listener.visitor.sees("DEMO");
    assert.deepEqual(await listener.names("button"), home);
    assert.doesNotMatch(listener.heard.join(), /Demo/);
    await listener.activate("Jewels");
    await listener.hears(/^Jewels/);
  }
});

test("a game that is watched is told move by move, and its soft keys are the sheet's", async (context) => {
  const listener = await listen(context, { device: undefined });
  const { visitor } = listener;
  await visitor.click("TODAY", "Play Ladder");
  await playLadder(visitor, 261225, "+------");
  await visitor.click("Watch");
  await listener.hears(/^The start\. Score 0\.$/);
  await listener.hears(/^[A-Z]$/);
  await listener.hears(/^Move \d+: guess\. Score 10\.$/);
  const tap = async (key) => {
    const { x, y } = await visitor.onPage(key);
    await (await visitor.frames(40)).page.mouse.click(x, y);
  };
  await visitor.sees("PAUSE");
  assertHides(await visitor.screen(), "SAVE");
  await tap(KEYS.second);
  await visitor.sees("PLAY");
  await visitor.press("ArrowRight", "ArrowRight");
  await visitor.sees("STEP");
  await tap(KEYS.second);
  await listener.hears(/^Move \d+: pass\. Score 10\.$/);
  await tap(KEYS.apps);
  await visitor.loses(visitor.sheet);
  await visitor.sees("OPEN");
});
