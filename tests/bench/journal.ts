// How long the page takes with a journal of all the day's games, restored as a player would.

import type { Browser } from "playwright-core";
import { gamesOn } from "../../page/games/daily.ts";
import { addDays, today } from "../../page/games/days.ts";
import { toText } from "../../page/storage/full-backup.ts";
import { pickFile } from "../page/files.ts";
import { DESKTOP, FILE, Visitor } from "../page/visitor.ts";
import { senderNamed } from "../support/links.ts";

/** About as long as real ones. They are not played back here. */
const MOVES = { Blitz: 60, Ladder: 60, Stage: 20, Puzzle: 10 };

/** From the start of loading: opens TODAY as soon as it can be, and does whatever follows. */
const openToday = (rest: string): string => `window.opened = (async () => {
  const find = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next));
    return document.querySelector(selector);
  };
  (await find("#today")).click();
  await find(".rows li");
  const text = document.querySelector(".display").textContent;
  ${rest}
  return [performance.now(), text];
})()`;
const OPEN_STATISTICS =
  'document.querySelector(".choices button:nth-child(3)").click(); await find(".kind");';

function entriesOf(days: number) {
  return Array.from({ length: days }, (_, ago) => addDays(today(), -ago)).flatMap((day) =>
    gamesOn(day).map(({ daily, deal }, turn) => ({
      ...deal,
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
}

/** The player has played each day's games, and so has each of so many friends. */
function backupOf(days: number, friendCount = 0): string {
  const journal = entriesOf(days);
  const friends = Array.from({ length: friendCount }, (_, at) => senderNamed(`Friend ${at}`));
  const challenges = friends.flatMap(({ mark }) =>
    journal.map(({ tag, level, deal, variant, day, at, moves, score, outcome, turns }) => ({
      ...{ tag, level, deal, variant, day, at, moves },
      ...{ friend: mark, isWaiting: false, result: { score, outcome, turns } },
    })),
  );
  return toText({ disk: "", journal, challenges, friends, ownGames: [], sideGames: [] });
}

/** From the press that starts it, until the page says what was gained. */
async function timeRestore(visitor: Visitor, backup: string): Promise<number> {
  await pickFile(visitor, () => visitor.click("MORE", "Backup", "Restore…"), backup, "backup.json");
  await visitor.finds(visitor.button("Restore it"));
  const time = await visitor.page.evaluate(`(async () => {
    const start = performance.now();
    document.querySelector(".choices button").click();
    while (!document.querySelector("dialog").textContent.includes("You gained"))
      await new Promise((next) => setTimeout(next, 5));
    return performance.now() - start;
  })()`);
  await visitor.click("Close");
  return time;
}

/** Puts the journal's rows in an empty store of the same shape, in one transaction. */
const TIME_PLAIN_WRITE = `(async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = request.oncomplete = () => resolve(request.result)));
  const journal = await done(indexedDB.open("swapper-journal"));
  const rows = await done(journal.transaction("games").objectStore("games").getAll());
  const opening = indexedDB.open("plain");
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("games", { keyPath: "id" });
    for (const index of ["id", "kind", "at", "day"]) store.createIndex(index, index);
  };
  const transaction = (await done(opening)).transaction("games", "readwrite");
  const start = performance.now();
  for (const row of rows) transaction.objectStore("games").put(row);
  await done(transaction);
  return performance.now() - start;
})()`;

/** A first restore, and a second that adds nothing, each as a share of only writing the entries. */
export async function restoreRatios(browser: Browser, days: number): Promise<number[]> {
  const context = await browser.newContext(DESKTOP);
  const [visitor, backup] = [await new Visitor(await context.newPage()).open(FILE), backupOf(days)];
  const times = [await timeRestore(visitor, backup), await timeRestore(visitor, backup)];
  const writing = await visitor.page.evaluate(TIME_PLAIN_WRITE);
  await context.close();
  return times.map((time) => time / writing);
}

/** Returns the way to time one load, in which TODAY must show the `expected` text. */
async function pageWith(
  browser: Browser,
  backup: string,
  script: string,
  expected: string,
): Promise<() => Promise<number>> {
  const page = await (await browser.newContext(DESKTOP)).newPage();
  await timeRestore(await new Visitor(page).open(FILE), backup);
  await page.goto("about:blank");
  await page.addInitScript(script);
  return async () => {
    await page.goto(FILE);
    const [time, text] = await page.evaluate("opened");
    if (!text.includes(expected)) throw new Error(`TODAY shows ${text}`);
    await page.goto("about:blank");
    return time;
  };
}

export const pageWithJournal = (browser: Browser, days: number): Promise<() => Promise<number>> =>
  pageWith(browser, backupOf(days), openToday(OPEN_STATISTICS), `${days}-day streak`);

/** With no days, its journal is empty. */
export const pageWithFriends = (
  browser: Browser,
  days: number,
  friends: number,
): Promise<() => Promise<number>> =>
  pageWith(
    browser,
    backupOf(days, friends),
    openToday(""),
    days > 0 ? `number 1 of ${friends + 1}` : "0 of",
  );
