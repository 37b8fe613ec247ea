import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { PHONE } from "../players/web.ts";
import { toDisk } from "../support/disk.ts";
import { letters, stuckCells } from "../support/disks.ts";
import { AREAS, cellCentre, Opponent } from "../support/places.ts";
import { assertHides, assertShows, region } from "../support/reading.ts";
import {
  diskWith,
  gameSection,
  gridOf,
  resumeSection,
  savedGame,
  savedScores,
  settingsSection,
} from "../support/records.ts";
import { cursorOf, TOP_MOVE, TO_TOP_MOVE, TWO_MOVES } from "../support/situations.ts";
import { marathonWords, padSpelling, targetOf } from "../support/words.ts";
import { DESKTOP, visits } from "./visitor.ts";

const visit = await visits();
const BOARD = { score: 100, meter: 30000, rng: 7, cells: TWO_MOVES };
const onBoard = (mode = "Normal", more = {}) => ({ disk: diskWith(mode, { ...BOARD, ...more }) });

function onWord(word) {
  const round = marathonWords(1).indexOf(targetOf(word).word);
  return { disk: diskWith("Marathon", { word: round, right: round, rack: letters(word).sort() }) };
}

/** Its results are up, and BOB signed the last score. */
function endedGame() {
  const settings = settingsSection();
  settings.payload.write("BOB", 7);
  const game = gameSection("Normal", { score: 9, cells: stuckCells(8) });
  return toDisk([settings, game, resumeSection("Normal")]);
}

async function toInitials(visitor) {
  await visitor.sees("SIGN YOUR SCORE");
  await (await visitor.frames(40)).press("ArrowDown", "ArrowDown", "x");
  await visitor.frames(40);
}

/** A key of another layout, which the browser reports with a character and a place that differ. */
async function pressForeign({ page }, key, code) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"])
    await session.send("Input.dispatchKeyEvent", { type, key, code });
}

test("a whole game and its initials are typed at full speed, with no key lost", async (context) => {
  const visitor = await visit(context, { hash: "#classic-6" });
  await visitor.page.keyboard.type("\napple\n\nbanana\ngrapee\norange\n\nstrawberry\n\n");
  await visitor.sees("SIGN YOUR SCORE");
  await (await visitor.frames(35)).press("ArrowDown", "ArrowDown");
  await visitor.page.keyboard.type("\nrx");
  await visitor.press("Backspace", "z", "r", "Enter");
  await visitor.sees("1. RZR");
  assert.deepEqual(savedScores(await visitor.disk(), "Classic"), [
    { score: 50, detail: 5, initials: "RZR" },
  ]);
});

test("a stray X after a whole word guesses nothing", async (context) => {
  const visitor = await visit(context, { hash: "#marathon-110813" });
  await visitor.page.keyboard.type(`\n${marathonWords(110813)[0].toLowerCase()}\n`);
  await visitor.sees("WORD 2");
  await visitor.page.keyboard.type("scnax");
  await visitor.sees("THERE IS NO X TO PICK");
  await visitor.saves("Marathon", { word: 1, right: 1, placed: 4 });
});

for (const word of ["ZERO", "EXACT", "SIZE"]) {
  test(`${word} can be typed, and also spelled with arrows, X and Z`, async (context) => {
    const typist = await visit(context, onWord(word));
    await typist.page.keyboard.type(`${word.toLowerCase()}\n`);
    await typist.saves("Marathon", { score: 10 });

    const player = await visit(context, onWord(word));
    const names = { [Button.X]: "x", [Button.Right]: "ArrowRight" };
    // Its first X or Z may be taken for a letter. After an arrow, Z takes that back.
    await player.press(
      ...["x", "z", "ArrowRight", "ArrowLeft", "z", "z"],
      // The cursor is on the tile that came back last, and an X is the rack's last.
      ...(word.includes("X") ? ["ArrowRight"] : []),
      ...padSpelling(word, [...word].sort().join("")).map((button) => names[button]),
    );
    await (await player.frames(60)).press("x");
    await player.saves("Marathon", { score: 10 });
  });
}

for (const initials of ["XAV", "ZOE"]) {
  test(`${initials} is typed in place of the last player's initials`, async (context) => {
    const visitor = await visit(context, { disk: endedGame() });
    await toInitials(visitor);
    await visitor.page.keyboard.type(`${initials.toLowerCase()}\n`);
    await visitor.sees(`1. ${initials}`);
  });
}

test("somebody with only arrows, X and Z mends a stray letter, and signs", async (context) => {
  const visitor = await visit(context, { disk: endedGame() });
  await toInitials(visitor);
  await visitor.press("x", "ArrowLeft", "z", "x", "x", "x");
  await (await visitor.frames(40)).press("x");
  await visitor.sees("1. WWW");
});

test("a resumed word takes its X, and the keys' labels say when X is a letter", async (context) => {
  const visitor = await visit(context, onWord("AXIS"));
  const label = () => visitor.key("2nd").textContent();
  await visitor.press("a");
  await visitor.saves("Marathon", { placed: 1 });
  await (await visitor.reload()).sees("SPC");
  assert.equal(await label(), "2nd Space");
  await visitor.press("ArrowRight");
  assertHides(await (await visitor.frames(5)).screen(), "SPC");
  assert.equal(await label(), "2nd X or Space");
  await (await visitor.reload()).page.keyboard.type("xis\n");
  await visitor.saves("Marathon", { score: 10 });
});

test("Enter chooses in menus and selects on a board, and a code can be pasted", async (context) => {
  const device = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
  const visitor = await visit(context, { device });
  const paste = async (text) => {
    await visitor.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await visitor.press("Control+v");
  };
  await visitor.press("ArrowDown", "Enter", "Enter", "ArrowDown", "Enter", "9");
  await visitor.sees("TYPE IT, OR PICK ITS DIGITS.");
  await paste("<b>no</b>");
  await visitor.reads("“<b>no</b>” holds no code");
  await visitor.click("Close");
  await paste("Swapper Normal, code 4711: 20 points");
  await visitor.press("Enter");
  await visitor.saves("Normal", { code: 4711 });
  await (await visitor.frames(40)).press("Enter");
  await visitor.sees("LET GO");
});

test("a pinch makes no move, whichever finger lands first", async (context) => {
  const visitor = await visit(context, { ...onBoard(), device: PHONE });
  const [from, to] = await Promise.all(
    TOP_MOVE.map((cell) => visitor.onPage(cellCentre(cell, 16))),
  );
  for (const other of [await visitor.onPage(cellCentre([1, 5], 16)), { x: 4, y: 4 }]) {
    const [mover, still] = [(at) => ({ ...at, id: 0 }), { ...other, id: 1 }];
    for (const first of [mover(from), still]) {
      await visitor.touch("touchStart", first);
      await (await visitor.frames(3)).touch("touchStart", mover(from), still);
      await visitor.touch("touchMove", mover(to), still);
      await visitor.touch("touchEnd");
      assertHides(await (await visitor.frames(20)).screen(), "LET GO");
      await visitor.saves("Normal", { moves: 0 });
    }
  }
  await visitor.touch("touchStart", from);
  await visitor.touch("touchMove", to);
  await visitor.saves("Normal", { moves: 1 });
});

test("a code is typed, on AZERTY too, and 2, 4 and R do nothing else", async (context) => {
  const visitor = await visit(context);
  await visitor.press("ArrowDown", "x", "x", "ArrowDown", "x", "2", "4", "9", "Backspace");
  await pressForeign(visitor, "è", "Digit7");
  await visitor.press("Enter");
  await visitor.saves("Normal", { code: 247 });
  await (await visitor.frames(40)).press("2");
  await visitor.dragMove(movesOf(gridOf(savedGame(await visitor.disk(), "Normal"), "Normal"))[0]);
  await visitor.saves("Normal", { moves: 1 });
  await (await visitor.frames(120)).press("4", "Escape", "r", "R");
  assertShows(await (await visitor.frames(20)).screen(), "CONTINUE");
  await visitor.saves("Normal", { moves: 1 });
});

test("Z goes by its character on QWERTZ and AZERTY, and by its place in Cyrillic", async (context) => {
  for (const [key, code] of [
    ["z", "KeyY"],
    ["z", "KeyW"],
    ["я", "KeyZ"],
  ]) {
    const visitor = await visit(context, onBoard());
    await pressForeign(visitor, key, code);
    await visitor.saves("Normal", { score: 96 });
  }
});

test("20 presses, clicks or taps shorter than a frame each count once", async (context) => {
  const visitor = await visit(context, { ...onBoard(), device: PHONE });
  await visitor.click("KEYS").then(() => visitor.frames(40));
  const right = visitor.button("Right");
  const ways = [() => visitor.press("ArrowRight"), () => right.click(), () => right.tap()];
  for (const [round, way] of ways.entries()) {
    for (let count = 0; count < 20; count++) await way();
    assert.deepEqual(cursorOf(await (await visitor.frames(60)).screen()), [
      (3 + 20 * (round + 1)) % 8,
      3,
    ]);
  }
  for (const cell of TOP_MOVE)
    await visitor.page.touchscreen.tap(
      ...Object.values(await visitor.onPage(cellCentre(cell, 16))),
    );
  await visitor.saves("Normal", { moves: 1 });
  assert.equal(await visitor.page.evaluate("document.fullscreenElement"), null);
});

test("the calculator's keys take several fingers, repeat, and light with the keyboard", async (context) => {
  const visitor = await visit(context, { ...onBoard(), device: PHONE });
  await visitor.click("KEYS").then(() => visitor.frames(40));
  const finger = async (name, id) => {
    const box = await visitor.key(name).boundingBox();
    return { x: box.x + 9, y: box.y + 9, id };
  };
  await visitor.touch("touchStart", await finger("Up", 0));
  await visitor.until(async () => cursorOf(await visitor.screen())[1] > 3, "the arrow to repeat");
  await visitor.touch("touchEnd");
  const [, row] = cursorOf(await (await visitor.frames(10)).screen());
  await visitor.press(...Array(row).fill("ArrowUp"));
  await visitor.touch("touchStart", await finger("2nd", 0));
  await visitor.touch("touchStart", await finger("2nd", 0), await finger("Left", 1));
  await visitor.saves("Normal", { moves: 1 });
  assert.equal(await visitor.page.locator(".down").count(), 2);
  await visitor.touch("touchEnd");
  await visitor.page.keyboard.down("z");
  assert.equal(await visitor.page.locator(".down").textContent(), "APPS Z");
  await visitor.key("CLEAR").tap();
  await visitor.sees("CONTINUE");
});

test("the browser keeps its shortcuts, and leaving pauses a clock and lets go of every key", async (context) => {
  const visitor = await visit(context, onBoard("Timed"));
  const isTaken = (init) =>
    visitor.page.evaluate(
      (init) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
        ),
      init,
    );
  for (const init of [
    { key: "r", metaKey: true },
    { key: "x", ctrlKey: true },
    { key: "ArrowLeft", altKey: true },
    { key: "F5" },
    { key: "Tab" },
  ]) {
    assert.equal(await isTaken(init), false, init.key);
  }
  await visitor.press("x");
  await visitor.page.keyboard.down("ArrowDown");
  await visitor.sees("SELECT");
  await (await visitor.frames(5)).page.evaluate('dispatchEvent(new Event("blur"))');
  const screen = await visitor.screen();
  assertShows(screen, "PAUSED");
  assert.match(region(screen, AREAS.boardTop), /^[0\n]+$/);
  await visitor.press("x");
  const cursor = cursorOf(await (await visitor.frames(10)).screen());
  assert.deepEqual(
    [cursorOf(await (await visitor.frames(25)).screen()), cursor.length],
    [cursor, 2],
  );
  assert.equal(await visitor.page.locator(".down").count(), 0);
});

test("leaving with a finger or Z down, or just after a press, still pauses", async (context) => {
  const leave = 'dispatchEvent(new Event("blur"))';
  const ways = [
    async (visitor) => {
      await visitor.touch("touchStart", await visitor.onPage(cellCentre([4, 4], 16)));
      await (await visitor.frames(3)).page.evaluate(leave);
      await visitor.touch("touchEnd");
    },
    async (visitor) => {
      await visitor.page.keyboard.down("z");
      await (await visitor.frames(3)).page.evaluate(leave);
      await visitor.page.keyboard.up("z");
    },
    ({ page }) =>
      page.evaluate(`dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" })); ${leave}`),
  ];
  for (const way of ways) {
    const visitor = await visit(context, { ...onBoard("Timed"), device: PHONE });
    await visitor.press("x");
    await way(await visitor.frames(30));
    assertShows(await (await visitor.frames(10)).screen(), "PAUSED");
  }
});

test("in a two-pad Duel, pad 2's keys are named and work", async (context) => {
  for (const device of [DESKTOP, { viewport: { width: 375, height: 553 } }]) {
    const visitor = await visit(context, {
      ...onBoard("Duel", { option: Opponent.SecondPad, turns: 1 }),
      device,
    });
    assert.ok(await visitor.page.getByText("Player 2: E S D F move, A select").isVisible());
    await visitor.press("e", "e", "e", "a", "s");
    await visitor.saves("Duel", { rival: 2 });
  }
});

test("WASM-4's menu opens by Shift+Enter or MORE, and works by keys and by touch", async (context) => {
  const visitor = await visit(context, { ...onBoard(), device: PHONE });
  // Shift is pad 2's APPS too, and a hand holds it for some frames.
  await visitor.hold(6, "Shift", "Enter");
  await visitor.finds(visitor.menuRow("SAVE STATE"));
  await visitor.press("ArrowDown");
  await visitor.hold(6, "Shift", "Enter");
  await visitor.loses(visitor.menuRow("SAVE STATE"));
  assert.equal(await visitor.page.getByText("State saved").count(), 0);
  await visitor.press("Shift+Enter");
  await visitor.finds(visitor.menuRow("SAVE STATE"));
  await visitor.press("ArrowDown", "Enter");
  await visitor.finds(visitor.page.getByText("State saved"));
  await (await visitor.frames(5)).press(...TO_TOP_MOVE);
  await visitor.saves("Normal", { score: 102 });
  await visitor.click("MORE", "WASM-4 menu");
  await visitor.menuRow("LOAD STATE").tap();
  await visitor.click("Load it");
  await visitor.sees("100");
});

test("on a cart that isn't its own, the page neither observes nor types, and the pad still works", async (context) => {
  const visitor = await visit(context, onWord("SIZE"));
  // The same cart with an empty custom section, as a host of another release would send.
  await visitor.page.evaluate(`{
    const app = document.querySelector("wasm4-app");
    app.resetCart(Uint8Array.from([...app.runtime.wasmBuffer, 0, 1, 0]));
  }`);
  await (await visitor.frames(40)).sees("ARROWS + X, OR CLICK TILES");
  await visitor.press("i", "x");
  await visitor.saves("Marathon", { placed: 1, guess: Array(10).fill(0) });
});
