import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../players/web.ts";
import { diskWith } from "../support/records.ts";
import { TWO_MOVES } from "../support/situations.ts";
import { ladderWords } from "../support/words.ts";
import { asSafari, blankBeside, FILE, visits } from "./visitor.ts";

const visit = await visits();
const BOARD = { score: 100, meter: 30000, rng: 7, cells: TWO_MOVES };
const GAME = diskWith("Normal", BOARD);
const focusOf = ({ page }) => page.evaluate("document.activeElement.textContent");
const closes = (visitor) => visitor.loses(visitor.sheet);

test("Back closes a sheet and stays in the game, and no sheet leaves a step behind", async (context) => {
  const visitor = await visit(context, { disk: GAME, device: PHONE });
  const { page } = visitor;
  await visitor.click("TODAY");
  await page.goBack();
  await closes(visitor);
  assert.equal(page.url(), FILE);
  await visitor.click("MORE", "Close", "MORE", "Backup");
  await visitor.press("Escape");
  await visitor.until(async () => (await page.evaluate("history.state")) === null, "the step back");
  await page.goBack();
  assert.equal(page.url(), blankBeside(FILE));
});

test("a sheet keeps the focus, and gives it back to a tool that the keyboard chose", async (context) => {
  const visitor = await visit(context, { disk: GAME });
  await visitor.button("TODAY").focus();
  await visitor.press("Tab", "Tab", "Enter");
  await visitor.reads(/^More$/);
  assert.equal(await focusOf(visitor), "Backup");
  await visitor.press("Tab", "ArrowRight");
  assert.equal(await focusOf(visitor), "Friends");
  assert.equal(await visitor.page.getByRole("button").count(), 11);
  await visitor.press("Escape");
  await closes(visitor);
  assert.equal(await focusOf(visitor), "MORE");
});

test("after the day's panel or its sheet has started a game, Enter is the game's", async (context) => {
  for (const keys of [
    ["Tab", "Enter"],
    ["Tab", "Tab", "Tab", "Enter", "ArrowDown", "Enter"],
  ]) {
    const visitor = await visit(context);
    await visitor.finds(visitor.button("Play Stage"));
    await visitor.button("Play Stage").focus();
    await visitor.press(...keys);
    await visitor.sees("WORD 1 OF 7");
    await (await visitor.frames(60)).page.keyboard.type(`${ladderWords(261220)[0]}\n`);
    await visitor.sees("RIGHT!");
  }
});

test("after a click on SHARE, Enter does not share again", async (context) => {
  const before = (page) =>
    page.addInitScript("window.shares = 0; navigator.share = async () => void shares++");
  const visitor = await visit(context, { disk: GAME, before, device: PHONE });
  await visitor.click("SHARE");
  await visitor.press("Enter");
  assert.equal(await (await visitor.frames(5)).page.evaluate("shares"), 1);
});

test("a sloppy double or triple tap on a tool or a sheet's button reaches nothing beneath", async (context) => {
  const visitor = await visit(context, { disk: GAME, device: PHONE });
  const tap = async (name) => {
    const { x, y, width, height } = await visitor.button(name).boundingBox();
    for (const slip of [0, 6, -4])
      await visitor.page.touchscreen.tap(x + width / 4 + slip, y + height / 2 + slip);
    await visitor.frames(40);
  };
  await visitor.page.evaluate(`{
    window.pressed = [];
    document.querySelector("#deck").addEventListener("pointerdown", (e) => pressed.push(e.target.closest("button")?.id));
  }`);
  const before = await visitor.screen();
  for (const tool of ["TODAY", "MORE"]) {
    await tap(tool);
    await tap("Close");
    assert.ok(!(await visitor.sheet.isVisible()), tool);
  }
  assert.deepEqual(await visitor.page.evaluate("pressed"), ["today", "more"]);
  assert.deepEqual(await visitor.screen(), before);
});

test("a sheet pauses a clock, and fills a small phone if its text needs the room", async (context) => {
  const device = { ...PHONE, viewport: { width: 320, height: 400 } };
  const visitor = await visit(context, {
    disk: diskWith("Timed", BOARD),
    device,
    before: asSafari,
  });
  await visitor.press("x");
  await visitor.sees("SELECT");
  await visitor.click("MORE", "Backup");
  await visitor.sees("PAUSED");
  const text = visitor.page.locator(".display");
  assert.ok((await visitor.sheet.boundingBox()).height > 390);
  assert.ok(await text.evaluate((box) => box.scrollHeight <= box.clientHeight + 1));
});

test("the page alone shows its notices, and a long one scrolls by the keys", async (context) => {
  const visitor = await visit(context);
  await visitor.click("MORE", "Notices", "Read Lit");
  await visitor.reads("Copyright (c) 2017 Google LLC");
  await visitor.click("Back", "Read preact");
  await visitor.reads("Jason Miller");
  await visitor.click("Back", "Read SCOWL");
  await (await visitor.frames(30)).press("ArrowDown");
  assert.ok(await visitor.page.locator(".display").evaluate((box) => box.scrollTop > 0));
});
