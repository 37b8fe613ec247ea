// Plays the day's games and challenges in the page, on a clock that a test can set.

import assert from "node:assert/strict";
import { movesOf } from "../../tools/lib/grid.ts";
import { startDateAt } from "../browser/clock.ts";
import { cellSizeOf, KEYS } from "../support/places.ts";
import { gridOf, savedGame } from "../support/records.ts";
import { pairingsOf } from "../support/turns.ts";
import { ladderWords } from "../support/words.ts";

export const SHARE_SHEET =
  "void (navigator.share = async ({ text }) => void (window.shared = text))";

/** For `before`: the page's clock starts at this time, and what it shares is kept for `shared`. */
export const at = (time) => (page) =>
  startDateAt(page.context(), time).then(() => page.context().addInitScript(SHARE_SHEET));

export const setClock = ({ page }, time) =>
  page.evaluate(`testClock.setDate(${JSON.stringify(time)})`);

/** What storage has of the side game that is open. */
export async function sideGame({ page }, mode) {
  const disk = await page.evaluate(`{
    const open = JSON.parse(localStorage.getItem("swapper-open-side"));
    const games = Object.keys(localStorage).filter((key) => key.startsWith("swapper-side-"));
    games.map((key) => JSON.parse(localStorage.getItem(key))).find(({ tag, deal }) => tag === open?.tag && deal === open.deal)?.disk;
  }`);
  return disk && savedGame(Buffer.from(disk, "base64"), mode);
}

/** Makes so many moves, each the one that `choose` picks, unless the game ends sooner. */
export async function swap(visitor, mode, count, choose = (moves) => moves.at(-1)) {
  await visitor.until(() => sideGame(visitor, mode), "the deal");
  await visitor.frames(100);
  for (let game; count-- > 0 && (game = await sideGame(visitor, mode));) {
    const grid = gridOf(game, mode);
    await visitor.dragMove(choose([...movesOf(grid), ...pairingsOf(grid)]), cellSizeOf(mode));
    await visitor.frames(300);
  }
}

/** Lets the game run to its end, a clock's too. */
export async function finish(visitor) {
  for (let frames = 0; frames < 7000 && !(await visitor.sheet.isVisible()); frames += 250)
    await visitor.frames(250);
  await visitor.finds(visitor.sheet);
}

export async function playBlitz(visitor, moves, choose) {
  await swap(visitor, "Blitz", moves, choose);
  await finish(visitor);
}

/** A game of the player's own has one, and so has any in version 1.0.0. */
export async function pastWelcome(visitor) {
  await visitor.sees("START");
  await (await visitor.frames(30)).press("Enter");
}

export async function playStage(visitor, choose) {
  await swap(visitor, "Quest", 99, choose);
  await finish(visitor);
}

/** From the word in play on. `marks` has + for right, h for right with a hint, and - for a pass. */
export async function climb(visitor, code, marks, first = 0) {
  for (const [index, mark] of [...marks].entries()) {
    await visitor.frames(60);
    const word = ladderWords(code)[first + index].toLowerCase();
    if (mark !== "+") {
      const { x, y } = await visitor.onPage(mark === "h" ? KEYS.hint : KEYS.pass);
      await visitor.page.mouse.click(x, y);
    }
    if (mark !== "-") await visitor.page.keyboard.type(`${word.slice(Number(mark === "h"))}\n`);
    await visitor.frames(300);
  }
}

export async function playLadder(visitor, code, marks = "+++++++") {
  await visitor.sees("WORD 1 OF 7");
  await climb(visitor, code, marks);
  await visitor.finds(visitor.sheet);
}

export async function shared(visitor, button) {
  await visitor.page.evaluate("window.shared = undefined");
  await visitor.click(button);
  // The first link asks for a name.
  if (await visitor.page.evaluate('!!document.querySelector("dialog[open] form")'))
    await visitor.click("Send");
  // A desktop copies it first.
  if (await visitor.page.evaluate('!matchMedia("(pointer: coarse)").matches'))
    await visitor.click("Share…");
  await visitor.until(() => visitor.page.evaluate("window.shared"), "a shared line");
  return visitor.page.evaluate("shared");
}

/** Of the game that is being watched. */
export async function movesWatched({ page }) {
  return Number(await page.getByRole("slider").inputValue());
}

export async function playPuzzle(visitor, moves) {
  await visitor.sees("DAILY PUZZLE");
  for (const move of moves) await (await visitor.frames(150)).dragMove(move);
}

/** A result's stars, and then its large figure with the words beneath it. */
export async function outcomeOn(visitor) {
  const [stars, score] = [".landing", ".score"].map((part) => visitor.sheet.locator(part));
  await visitor.finds(stars);
  return [parseInt(await stars.getAttribute("aria-label")), await score.textContent()];
}

export async function assertOutcome(visitor, ...expected) {
  assert.deepEqual(await outcomeOn(visitor), expected);
}

/** From the day's sheet, and back to it. */
export async function assertInCalendar(visitor, name) {
  await visitor.click("Calendar");
  await visitor.finds(visitor.button(name));
  await visitor.click("Back");
}
