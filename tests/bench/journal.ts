// How long the page takes with a journal of three games a day, restored as a player would.

import type { Browser } from "playwright-core";
import { DAILIES } from "../../page/games/daily.ts";
import { addDays, today } from "../../page/games/days.ts";
import { toText } from "../../page/storage/full-backup.ts";
import { pickFile } from "../page/files.ts";
import { DESKTOP, FILE, Visitor } from "../page/visitor.ts";

/** About as long as real ones. They are not played back here. */
const MOVES = { Blitz: 60, Ladder: 60, Stage: 20 };

/** From the start of loading: opens TODAY as soon as it can be, and then the statistics. */
const OPEN_BOTH = `window.opened = (async () => {
  const find = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next));
    return document.querySelector(selector);
  };
  (await find("#today")).click();
  await find(".rows li");
  const streak = (await find(".title span")).textContent;
  document.querySelector(".choices button:last-child").click();
  await find(".kind");
  return [performance.now(), streak];
})()`;

function backupOf(days: number): string {
  const journal = Array.from({ length: days }, (_, ago) => addDays(today(), -ago)).flatMap((day) =>
    DAILIES.map((daily, turn) => ({
      ...daily.dealOn(day),
      ...{
        day,
        isLate: false,
        at: Date.parse(day) + turn,
        zone: 0,
        score: 60,
        outcome: 0,
        turns: 7,
      },
      moves: "00".repeat(MOVES[daily.name]),
    })),
  );
  return toText({ disk: "", journal, challenges: [], ownGames: [], sideGames: [] });
}

/** Returns the way to time one load. */
export async function pageWithJournal(
  browser: Browser,
  days: number,
): Promise<() => Promise<number>> {
  const page = await (await browser.newContext(DESKTOP)).newPage();
  const visitor = await new Visitor(page).open(FILE);
  await pickFile(visitor, () => visitor.click("BACKUP", "Restore…"), backupOf(days), "backup.json");
  await visitor.click("Restore it");
  await visitor.sheet.getByText("You gained").waitFor({ timeout: 120_000 });
  await page.goto("about:blank");
  await page.addInitScript(OPEN_BOTH);
  return async () => {
    await page.goto(FILE);
    const [time, streak] = await page.evaluate("opened");
    if (streak !== `${days}-day streak`) throw new Error(`TODAY shows ${streak}`);
    await page.goto("about:blank");
    return time;
  };
}
