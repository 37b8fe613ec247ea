import assert from "node:assert/strict";
import { test } from "node:test";
import { movesOf } from "../../tools/lib/grid.ts";
import { PHONE } from "../players/web.ts";
import { cellCentre, KEYS } from "../support/places.ts";
import { assertHides } from "../support/reading.ts";
import { diskWith, gridOf } from "../support/records.ts";
import { sceneNamed } from "../support/scenes.ts";
import { CORNERS, TOP_MOVE, TWO_MOVES } from "../support/situations.ts";
import { at, finish, sideGame } from "./daily.ts";
import { visits } from "./visitor.ts";

const visit = await visits();
const device = { ...PHONE, deviceScaleFactor: 3 };
const before = (page) =>
  at("2026-12-25T10:00")(page).then(() =>
    page.addInitScript("window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms)"),
  );
const onBoard = (mode, more = {}) => ({
  before,
  device,
  disk: diskWith(mode, { score: 100, meter: 50000, rng: 7, cells: TWO_MOVES, ...more }),
});

async function tap(visitor, ...names) {
  for (const name of names) {
    const button = visitor.button(name).or(visitor.key(name));
    await visitor.finds(button);
    await visitor.frames(50);
    await button.tap();
  }
}

async function drag(visitor, move, size = 16) {
  const [from, to] = await Promise.all(move.map((cell) => visitor.onPage(cellCentre(cell, size))));
  await visitor.touch("touchStart", from);
  await visitor.touch("touchMove", to);
  await visitor.touch("touchEnd");
}

test("a thumb alone gets from opening the page to a finished and shared daily game", async (context) => {
  const visitor = await visit(context, { before, device, disk: new Uint8Array() });
  const swapOnce = async () => {
    await drag(visitor, movesOf(gridOf(await sideGame(visitor, "Blitz"), "Blitz"))[0], 13);
    await visitor.frames(300);
  };
  await tap(visitor, "Play Blitz");
  await visitor.sees("DRAG A PIECE ONTO A NEIGHBOUR");
  const [screen, hint] = await Promise.all(
    [visitor.page.locator("canvas"), visitor.button("PAUSE")].map((each) => each.boundingBox()),
  );
  assert.ok(
    screen.y + screen.height / 2 > 0.65 * 844 && hint.y >= screen.y + screen.height,
    JSON.stringify(screen),
  );
  await swapOnce();
  await visitor.sees("TAP HINT");
  await tap(visitor, "HINT");
  await visitor.sees("TAP CLEAR");
  await swapOnce();
  await finish(visitor);
  await tap(visitor, "Share");
  await tap(visitor, "Send");
  assert.match(
    await visitor.page.evaluate("shared"),
    /^Swapper Blitz, 25 Dec 2026: [★☆]{3} [1-9]\d+ points, 1 hint #blitz/,
  );
});

test("HINT and PAUSE do the same in every kind of game, also under a double tap", async (context) => {
  const doubleTap = async (visitor, name) => {
    const { x, y } = await (await visitor.frames(50)).key(name).boundingBox();
    for (const slip of [0, 5])
      await visitor.page.touchscreen.tap(x + 20 + slip, y + 20).then(() => visitor.frames(8));
  };
  const timed = await visit(context, onBoard("Timed"));
  await doubleTap(timed, "PLAY");
  assertHides(await (await timed.frames(10)).screen(), "PAUSED");
  await doubleTap(timed, "PAUSE");
  await (await timed.frames(20)).sees("TAP THE BOARD");
  for (const [options, mode, hinted] of [
    [onBoard("Normal"), "Normal", { score: 96 }],
    [{ device, hash: "#puzzles-12" }, "Puzzles", { hinted: 1 }],
    [{ device, hash: "#classic-12" }, "Classic", { hintsTaken: 1 }],
  ]) {
    const visitor = await visit(context, options);
    if (mode === "Classic") await tap(visitor, "OK");
    await doubleTap(visitor, "HINT");
    await visitor.saves(mode, hinted);
    await doubleTap(visitor, "PAUSE");
    await (await visitor.frames(20)).sees("CONTINUE");
  }
});

test("the calculator's keys are one tap away, and the choice is remembered", async (context) => {
  const visitor = await visit(context, onBoard("Normal"));
  assert.equal(await visitor.key("2nd").count(), 0);
  const { x, y } = await visitor.button("KEYS").boundingBox();
  await visitor.page.evaluate(
    'addEventListener("pointerdown", () => (window.presses = (window.presses ?? 0) + 1))',
  );
  for (const slip of [0, 4]) await visitor.page.touchscreen.tap(x + 20 + slip, y + 20);
  assert.equal(await visitor.page.evaluate("presses"), 1);
  await tap(await visitor.reload(), "2nd", "MORE", "Touch layout");
  await (await visitor.reload()).finds(visitor.button("KEYS"));
});

test("a match buzzes, a big one longer, and neither once it is turned off", async (context) => {
  const buzzesOf = async (visitor, move) => {
    await drag(await visitor.frames(40), move);
    await visitor.frames(200);
    return visitor.page.evaluate("buzzes.splice(0)");
  };
  const visitor = await visit(context, onBoard("Normal", { cells: CORNERS }));
  const [short] = await buzzesOf(visitor, TOP_MOVE);
  const fiveInLine = TWO_MOVES.with(10, 1).with(0, 1).with(1, 1).with(2, 2).with(3, 1).with(4, 1);
  const [long] = await buzzesOf(await visit(context, onBoard("Normal", { cells: fiveInLine })), [
    [2, 1],
    [2, 0],
  ]);
  assert.ok(short > 0 && long > 2 * short, `${short} and ${long}`);
  const quiet = await visit(context, onBoard("Normal"));
  await tap(quiet, "MORE", "Turn buzz off");
  assert.deepEqual(await buzzesOf(await quiet.reload(), TOP_MOVE), []);
  await quiet.saves("Normal", { moves: 1 });
});

/** So many taps on one spot, a third of a second apart. */
async function drum(visitor, key, taps) {
  const { x, y } = await key.boundingBox();
  for (let left = taps; left > 0; left--)
    await visitor.page.touchscreen.tap(x + 20, y + 20).then(() => visitor.frames(19));
}

test("a tap that was meant for NEXT never pays for a hint, however late or often it comes", async (context) => {
  const visitor = await visit(context, { device, hash: "#classic-12" });
  await tap(visitor, "OK");
  const pass = await visitor.onPage(KEYS.pass);
  for (const miss of [
    () => drum(visitor, visitor.key("NEXT"), 6),
    async () => {
      await (await visitor.finds(visitor.key("HINT"))).frames(30);
      await drum(visitor, visitor.key("HINT"), 1);
    },
  ]) {
    await (await visitor.frames(60)).page.touchscreen.tap(pass.x, pass.y);
    await (await visitor.finds(visitor.key("NEXT"))).frames(40);
    await miss();
    await visitor.saves("Classic", { hintsTaken: 0 });
  }
  await tap(visitor, "HINT");
  await visitor.saves("Classic", { hintsTaken: 1 });
});

test("a steady run of taps on a key is no echo", async (context) => {
  const visitor = await visit(context, { device });
  await visitor.press("ArrowDown", "x", "x", "ArrowDown", "x");
  await visitor.sees("THE SAME CODE");
  await visitor.press(..."123456");
  await visitor.finds(visitor.page.getByText("Entered: 1, 2, 3, 4, 5, 6").first());
  await drum(await visitor.frames(50), visitor.key("BACK"), 6);
  await visitor.finds(visitor.page.getByText("Entered: nothing yet").first());
});

test("in a Duel, the hint key is out of use", async (context) => {
  const visitor = await visit(context, { device, disk: sceneNamed("duel").disk({}) });
  await visitor.sees("NO HINTS");
  assert.ok(await (await visitor.frames(60)).key("HINT").isDisabled());
});
