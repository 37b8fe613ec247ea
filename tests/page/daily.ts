// Plays the day's games and challenges in the page, on a clock that a test can set.

import { movesOf } from "../../tools/lib/grid.ts";
import { until } from "../players/turns.ts";
import { cellSizeOf, KEYS } from "../support/places.ts";
import { gridOf, savedGame } from "../support/records.ts";
import { pairingsOf } from "../support/turns.ts";
import { ladderWords } from "../support/words.ts";
import { RUNTIME } from "./visitor.ts";

/** For `before`. The page's clock goes on from this time, or from the last that `setClock` gave. */
export const at = (time) => (page) =>
  page.context().addInitScript(`{
    const RealDate = Date;
    const stored = () => { try { return localStorage.getItem("test-clock"); } catch { return null; } };
    const first = new RealDate(${JSON.stringify(time)}) - ${Date.now()};
    Date = class extends RealDate {
      constructor(...given) { super(...(given.length ? given : [RealDate.now() + Number(stored() ?? first)])); }
    };
    window.setClock = (time) => localStorage.setItem("test-clock", new RealDate(time) - RealDate.now());
    navigator.share = async ({ text }) => void (window.shared = text);
  }`);

export const setClock = ({ page }, time) => page.evaluate(`setClock(${JSON.stringify(time)})`);

/** Runs frames as fast as they go, until so many have run or the game is left. */
export async function hurry(visitor, frames) {
  await visitor.frames(6);
  await visitor.page.evaluate(`for (let left = ${frames}; left > 0; left--) ${RUNTIME}.update()`);
}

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
  await until(() => sideGame(visitor, mode), "the deal");
  await hurry(visitor, 100);
  for (let game; count-- > 0 && (game = await sideGame(visitor, mode));) {
    const grid = gridOf(game, mode);
    await visitor.dragMove(choose([...movesOf(grid), ...pairingsOf(grid)]), cellSizeOf(mode));
    await hurry(visitor, 300);
  }
}

export async function finish(visitor) {
  await hurry(visitor, 7000);
  await visitor.sheet.waitFor();
}

export async function playBlitz(visitor, moves, choose) {
  await swap(visitor, "Blitz", moves, choose);
  await finish(visitor);
}

export async function pastWelcome(visitor) {
  await visitor.sees("START");
  await (await visitor.frames(30)).press("Enter");
}

export async function playStage(visitor, choose) {
  await pastWelcome(visitor);
  await swap(visitor, "Quest", 99, choose);
  await finish(visitor);
}

/** From the word in play on. `marks` has + for right, h for right with a hint, and - for a pass. */
export async function climb(visitor, code, marks, first = 0) {
  for (const [index, mark] of [...marks].entries()) {
    await hurry(visitor, 60);
    const word = ladderWords(code)[first + index].toLowerCase();
    if (mark !== "+") {
      const { x, y } = await visitor.onPage(mark === "h" ? KEYS.hint : KEYS.pass);
      await visitor.page.mouse.click(x, y);
    }
    if (mark !== "-") await visitor.page.keyboard.type(`${word.slice(Number(mark === "h"))}\n`);
    await hurry(visitor, 300);
  }
}

export async function playLadder(visitor, code, marks = "+++++++") {
  await pastWelcome(visitor);
  await climb(visitor, code, marks);
  await visitor.sheet.waitFor();
}

export async function shared(visitor, button) {
  await visitor.page.evaluate("window.shared = undefined");
  await visitor.click(button);
  await until(() => visitor.page.evaluate("window.shared"), "a shared line");
  return visitor.page.evaluate("shared");
}

/** Of the game that is being watched. */
export async function movesWatched({ page }) {
  return Number(await page.getByRole("slider").inputValue());
}
