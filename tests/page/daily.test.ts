import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../players/web.ts";
import { toDisk } from "../support/disk.ts";
import { largestGames } from "../support/disks.ts";
import { KEYS } from "../support/places.ts";
import { diskWith, resumeSection, settingsSection, starsSection } from "../support/records.ts";
import { TOP_MOVE, TWO_MOVES } from "../support/situations.ts";
import {
  assertInCalendar,
  assertOutcome,
  at,
  climb,
  finish,
  playBlitz,
  playLadder,
  playStage,
  setClock,
  shared,
  sideGame,
  swap,
} from "./daily.ts";
import { DESKTOP, FILE, RUNTIME, visits } from "./visitor.ts";

const visit = await visits();
const CHRISTMAS = at("2026-12-25T10:00");
const GAME = diskWith("Normal", { code: 42, score: 1200, cells: TWO_MOVES });
const hasLeft = (visitor, count) =>
  visitor.until(
    async () => (await visitor.page.locator(".tile .verb").count()) === count,
    `${count} games left`,
  );
const ladderIs = (visitor, word) =>
  visitor.until(
    async () => (await sideGame(visitor, "Marathon"))?.word === 0x8000 + word,
    `word ${word}`,
  );

async function startLadder(visitor, marks) {
  await visitor.click("TODAY", "Play Ladder");
  await climb(visitor, 261225, marks);
}

test("the day's three are played beside a disk that is full, and change not a byte of it", async (context) => {
  const disk = toDisk([
    ...largestGames(),
    resumeSection("Normal"),
    settingsSection({ palette: 3, specialsTaught: 0 }),
  ]);
  const visitor = await visit(context, { disk, before: CHRISTMAS, device: PHONE });
  const palette = () => visitor.page.evaluate(`${RUNTIME}.data.getUint32(4)`);
  const [before, ownPalette] = [await visitor.disk(), await palette()];
  await hasLeft(visitor, 3);
  await visitor.click("TODAY", "Play Blitz");
  await visitor.sees("READY");
  assert.equal(await palette(), ownPalette);
  await playBlitz(visitor, 3);
  await visitor.sees("SWAPPER NORMAL");
  await visitor.click("Today", "Play Ladder");
  await playLadder(visitor, 261225, "++h-++-");
  assert.match(
    await shared(visitor, "Share"),
    /^Swapper Ladder, 25 Dec 2026: ★☆☆ ●●◐○●●○ 48 of 70, 1 hint #ladder-261225-v2-[\w-]+$/,
  );
  await hasLeft(visitor, 1);
  await visitor.click("Today", "Play Stage");
  await visitor.finds(visitor.page.getByText("Match on each shaded cell"));
  await visitor.sees("SCAN LINE");
  await playStage(visitor);
  await (await visitor.reload()).click("TODAY");
  await visitor.reads("1-day streak");
  await assertInCalendar(visitor, /^25 December, 3 of 3, \d stars?$/);
  assert.match(
    await shared(visitor, "Share the day"),
    /Stage: .*\n(.*\n)*1-day streak\n#day-261225-v2-/,
  );
  await hasLeft(visitor, 0);
  assert.deepEqual(await visitor.disk(), before);
});

test("a reload, a second tab, a crash and cleared storage each resume the game, and give no fresh try", async (context) => {
  const visitor = await visit(context, { disk: GAME, before: CHRISTMAS });
  await startLadder(visitor, "-");
  await (await visitor.reload()).sees("WORD 2 OF 7");
  const second = await visitor.newTab();
  await climb(second, 261225, "+", 1);
  await visitor.page.bringToFront();
  await visitor.press("ArrowUp");
  await (await visitor.isUncovered()).sees("WORD 3 OF 7");
  await visitor.crashCart();
  await visitor.click("Start again");
  await visitor.sees("WORD 3 OF 7");
  await visitor.page.evaluate("localStorage.clear()");
  await ladderIs(visitor, 2);
  await visitor.chooseInMenu("RESET CART");
  await climb(await visitor.frames(20), 261225, "+++++", 2);
  await assertOutcome(visitor, 2, "60 of 70 ○●●●●●●");
  await second.page.bringToFront();
  await second.press("ArrowUp");
  await (await second.isUncovered()).sees("SWAPPER NORMAL");
  await hasLeft(second, 2);
});

test("a reload in the last moments of a game loses neither its result nor its moves", async (context) => {
  const visitor = await visit(context, { before: CHRISTMAS });
  await startLadder(visitor, "++++++");
  await visitor.page.keyboard.type("experiment\n");
  await visitor.sees("RIGHT!");
  await (await visitor.reload()).sees("HOME");
  assert.match(await shared(visitor, "SHARE"), /70 of 70\n1-day streak\n#day-261225-v2-/);
});

test("every way out leads to the day's sheet and the player's own cart, and the game waits", async (context) => {
  const visitor = await visit(context, { disk: GAME, before: CHRISTMAS });
  const { keyboard, mouse } = visitor.page;
  await visitor.click("TODAY", "Play Blitz");
  await swap(visitor, "Blitz", 1);
  for (const leave of [
    () => visitor.press("Escape"),
    () => visitor.key("CLEAR").click(),
    () => visitor.onPage(KEYS.clear).then(({ x, y }) => mouse.click(x, y)),
    async () => {
      for (let repeats = 0; repeats < 30; repeats++)
        await keyboard.down("z").then(() => visitor.frames(3));
      await keyboard.up("z");
    },
  ]) {
    await leave();
    await visitor.sees("SWAPPER NORMAL");
    await visitor.click("Continue Blitz");
    await visitor.sees("PAUSED");
    await visitor.frames(50);
  }
  await visitor.chooseInMenu("SAVE STATE");
  await visitor.reads("Save states and netplay are off");
  assert.equal(
    await visitor.page.evaluate('document.querySelector("wasm4-app").savedGameState'),
    undefined,
  );
  await visitor.open(`${FILE}#endless-8`);
  await visitor.saves("Endless", { code: 8 });
  await (await visitor.reload()).click("TODAY", "Continue Blitz");
  assert.equal((await sideGame(visitor, "Blitz")).moves, 1);
});

test("the first finish is the result; a game counts for the day it was begun, and a past day's is late", async (context) => {
  const visitor = await visit(context, { before: at("2026-12-24T23:58") });
  await visitor.click("TODAY", "Play Ladder");
  await setClock(visitor, "2026-12-25T00:03");
  await climb(visitor, 261224, "+------");
  await visitor.click("Try again");
  await playLadder(visitor, 261224);
  await visitor.reads("This was practice. The day's result stays: ☆☆☆ ●○○○○○○ 10 of 70.");
  assert.match(await shared(visitor, "Share"), /24 Dec 2026: ★★★ ●+ 70 of 70 \(practice\)/);
  await visitor.click("Today");
  await visitor.reads("1-day streak");
  await visitor.click("Calendar", "23 December, 0 of 3", "Play Blitz");
  await finish(visitor);
  await visitor.click("The day", "Calendar", "23 December, 1 of 3, 1 late, 0 stars");
  await visitor.reads("0 points (late)");
  await visitor.reads("1-day streak");
  await visitor.click("Calendar", "The month before", "Back", "Statistics");
  const ladder = visitor.page.getByRole("region", { name: "Ladder" });
  await visitor.finds(ladder);
  assert.match(await ladder.innerText(), /Games\s+1\s+Best\s+10\s+Typical\s+10\s+Practice\s+1/);
  await visitor.click("Table of Ladder");
  await visitor.finds(
    visitor.page.getByRole("cell", { name: "3 stars 70 (practice)", exact: true }),
  );
  assert.deepEqual(await visitor.page.locator("th:first-child").allTextContents(), [
    "Game",
    "Practice",
  ]);
  assert.equal(await visitor.page.getByRole("row").count(), 4);
  await visitor.click("Back", "Table of Blitz");
  await visitor.reads(/^23 Dec 2026 code 261223played 25 Dec 2026$/);
});

test("a streak outlasts a flight that skips a date", async (context) => {
  const device = { ...DESKTOP, timezoneId: "America/Los_Angeles" };
  const visitor = await visit(context, { device, before: at("2026-12-21T20:00-08:00") });
  await visitor.click("TODAY", "Play Blitz");
  await playBlitz(visitor, 1);
  await visitor.page.evaluate("Date.prototype.getTimezoneOffset = () => -660");
  await setClock(visitor, "2026-12-23T08:00+11:00");
  await visitor.click("Today");
  await visitor.reads("Wed 23 Dec");
  await visitor.click("Play Blitz");
  await playBlitz(visitor, 1);
  await visitor.click("Today");
  await visitor.reads("2-day streak");
});

test("a streak that a flight has saved shows as soon as the clock's zone changes", async (context) => {
  const device = { ...DESKTOP, timezoneId: "America/Los_Angeles" };
  const visitor = await visit(context, { device, before: at("2026-12-21T20:00-08:00") });
  const streak = visitor.page.locator("#day .title").getByText("1-day streak");
  await visitor.click("Play Blitz");
  await playBlitz(visitor, 1);
  await visitor.press("Escape");
  await visitor.finds(streak);
  await setClock(visitor, "2026-12-23T01:00-08:00");
  await visitor.loses(streak);
  await visitor.page.evaluate("Date.prototype.getTimezoneOffset = () => -660");
  await visitor.finds(streak);
});

test("a newcomer is taught once, though a side game writes nothing to their disk", async (context) => {
  const visitor = await visit(context, { disk: new Uint8Array(), before: CHRISTMAS });
  await visitor.click("TODAY", "Play Blitz");
  await visitor.sees("SKIP TIPS");
  await (await visitor.frames(30)).press("z");
  await finish(visitor);
  await visitor.click("Try again");
  await visitor.sees("READY");
  assert.equal((await visitor.disk()).length, 0);
});

test("the player's own games go in the journal, and SHARE asks when it could mean either of two", async (context) => {
  const visitor = await visit(context, { disk: GAME, before: CHRISTMAS, hash: "#blitz-261225" });
  await visitor.saves("Blitz", { code: 261225 });
  await visitor.frames(6000);
  await hasLeft(visitor, 2);
  await (await visitor.open(`${FILE}#normal-42`)).reload();
  await visitor.click("SHARE");
  assert.match(
    await shared(visitor, "The day"),
    /^Swapper, Fri 25 Dec: 0 of 9 ★\n☆☆☆ Blitz: 0 points\n#day/,
  );
  await (await visitor.frames(40)).dragMove(TOP_MOVE);
  await visitor.saves("Normal", { score: 1202 });
  await visitor.click("SHARE");
  assert.equal(await shared(visitor, "Game in play"), "Swapper Normal, code 42: 1,202 points");
  await visitor.press("Escape");
  await visitor.sees("CONTINUE");
  await visitor.press("ArrowUp", "ArrowUp", "x");
  await (await visitor.frames(50)).press("ArrowDown", "x");
  await (await visitor.frames(30)).click("TODAY", "Statistics");
  assert.match(
    await visitor.page.getByRole("region", { name: "Normal" }).innerText(),
    /Games\s+1\s+Best\s+1,202\s+Typical\s+1,202/,
  );
});

test("without storage the games still play, and the page says that nothing is kept", async (context) => {
  const before = async (page) => {
    await CHRISTMAS(page);
    await page.addInitScript(`for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })`);
  };
  const visitor = await visit(context, { before });
  await visitor.click("Play on", "TODAY");
  await visitor.reads("nothing is kept");
  await visitor.click("Play Ladder");
  await playLadder(visitor, 261225);
  await visitor.click("Today");
  await visitor.reads("70 of 70");
});

test("while the journal gives no answer the games still play, and are filed once it does", async (context) => {
  const before = async (page) => {
    await CHRISTMAS(page);
    // An opening waits behind one that is still upgrading.
    await page.addInitScript(`{
      const request = indexedDB.open("swapper-journal", 5);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("busy");
        const spin = () => window.isFree ? request.transaction.abort() : (store.count().onsuccess = spin);
        spin();
      };
      request.onerror = (event) => event.preventDefault();
    }`);
  };
  const visitor = await visit(context, { before });
  await visitor.click("TODAY");
  await visitor.reads("won't open your history");
  await visitor.click("Play Ladder");
  await playLadder(visitor, 261225);
  await visitor.click("Today");
  await visitor.page.evaluate("window.isFree = true");
  await visitor.loses(visitor.sheet.getByText("won't open your history"));
  await visitor.reads("70 of 70");
  const keys = await visitor.page.evaluate("Object.keys(localStorage)");
  assert.deepEqual(
    keys.filter((key) => key.includes("unfiled")),
    [],
  );
});

test("40, 80 and 120 stars each earn a faceplate, and the choice is remembered", async (context) => {
  const worn = ({ page }) => page.evaluate("document.documentElement.dataset.faceplate");
  const withStars = (count) =>
    toDisk([
      settingsSection(),
      starsSection(
        Array.from({ length: 40 }, (_, stage) => Math.max(0, Math.min(3, count - 3 * stage))),
      ),
    ]);
  let visitor;
  for (const [count, name] of [
    [39, "Graphite"],
    [40, "Ocean"],
    [120, "Gold"],
    [80, "Cherry"],
  ]) {
    visitor = await visit(context, { disk: withStars(count) });
    assert.equal(await worn(visitor), name);
  }
  await visitor.click("MORE", "Faceplates", "Ocean");
  assert.ok(await visitor.button("Gold: 120 stars").isDisabled());
  assert.equal(await worn(await visitor.reload()), "Ocean");
});
