// The page beside WASM-4's stock page, with the same cart, in one run of Chromium. Times vary from run
// to run, so it only prints them. `tests/page/costs.test.ts` holds the page to counts.

import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { fromZ85, toZ85 } from "../../page/host/z85.ts";
import { buildCart } from "../../tools/build/compile.ts";
import { Problem, runCommand } from "../../tools/lib/command.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { PAGE, STOCK_PAGE } from "../../tools/lib/paths.ts";
import { buildPage, buildStockPage } from "../../tools/page/bundle.ts";
import { DESKTOP } from "../page/visitor.ts";
import { launch } from "../players/web.ts";
import { cellCentre } from "../support/places.ts";
import { savedGame } from "../support/records.ts";
import { newGame } from "../support/situations.ts";
import { pageWithFriends, pageWithJournal, restoreRatios } from "./journal.ts";

const ROUNDS = 5;
const LOADS = 60;
const OPENINGS = 35;
/** For the browser to finish with the page before. */
const REST_MS = 200;
/** For the work that follows a load to end. */
const SETTLE_MS = 3000;
const STILL_MS = 4000;
const MOVES = 5;
const MOVE_MS = 1500;
/** The stock page loses a press that is shorter than a frame. */
const HOLD_MS = 60;
const CODE = 3;
const TEN_YEARS = 3653;
const LONGEST_WAIT = 1.2;
const NEAR_ENOUGH = 1.25;
const NEXT_TO_NOTHING = 0.25;

const PROCESSOR_TARGETS = {
  "Processor time on a still screen": 0.4,
  "Processor time in play": 0.8,
};

/** It notes the first frame on which the cart has drawn anything. */
const WATCH_FOR_PICTURE = `window.firstPicture = new Promise((resolve) => {
  const look = () => {
    const memory = document.querySelector("wasm4-app")?.runtime.memory.buffer;
    if (memory && new Uint8Array(memory, 0xa0, 6400).some(Boolean)) resolve(performance.now());
    else requestAnimationFrame(look);
  };
  look();
})`;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The share of a core that all the browser's processes use meanwhile. */
async function loadDuring(browser: Browser, act: () => Promise<unknown>): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const seconds = async (): Promise<number> =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  const [before, start] = [await seconds(), performance.now()];
  await act();
  return (((await seconds()) - before) * 1000) / (performance.now() - start);
}

/** Drags the first move there is, again and again, and sees that every one was made. */
async function play(page: Page): Promise<void> {
  const model = newGame("Normal", CODE);
  const box = await page.locator("canvas").boundingBox();
  for (let count = 0; count < MOVES; count++) {
    const due = sleep(MOVE_MS);
    const [move] = movesOf(model.grid("Normal"));
    const [from, to] = move.map((cell) => {
      const [x, y] = cellCentre(cell, 16).map((at) => (at * box.width) / 160);
      return [box.x + x, box.y + y];
    });
    const { mouse } = page;
    for (const step of [
      () => mouse.move(...from),
      () => mouse.down(),
      () => mouse.move(...to),
      () => mouse.up(),
    ]) {
      await step();
      await sleep(HOLD_MS);
    }
    model.dragMove(move).settle("Normal");
    model.ready();
    await due;
  }
  const disk = fromZ85(await page.evaluate('localStorage.getItem("swapper-disk")'));
  if (savedGame(disk, "Normal").moves !== MOVES) throw new Problem("a move was lost");
}

/** A blank tab, in a browser that has visited the file and has a game saved. */
async function tabFor(browser: Browser, file: string): Promise<Page> {
  const page = await browser.newPage(DESKTOP);
  await page.goto(pathToFileURL(file).href);
  const disk = toZ85(newGame("Normal", CODE).disk);
  await page.evaluate((text) => localStorage.setItem("swapper-disk", text), disk);
  await page.goto("about:blank");
  await page.addInitScript(WATCH_FOR_PICTURE);
  return page;
}

async function waitForPicture(page: Page, file: string): Promise<number> {
  await page.goto(pathToFileURL(file).href);
  return page.evaluate("firstPicture");
}

/** A machine's speed drifts, so each load of ours is set against one of the stock page just before it. */
async function ratiosOfWaits(browser: Browser): Promise<number[]> {
  const tabs = [await tabFor(browser, STOCK_PAGE), await tabFor(browser, PAGE)];
  const ratios = [];
  for (let load = 0; load < LOADS; load++) {
    const waits = [];
    for (const [side, file] of [STOCK_PAGE, PAGE].entries()) {
      await sleep(REST_MS);
      waits.push(await waitForPicture(tabs[side], file));
      await tabs[side].goto("about:blank");
    }
    ratios.push(waits[1] / waits[0]);
  }
  for (const tab of tabs) await tab.close();
  return ratios;
}

async function stillAndPlaying(browser: Browser, file: string): Promise<number[]> {
  const page = await tabFor(browser, file);
  await waitForPicture(page, file);
  await sleep(SETTLE_MS);
  const still = await loadDuring(browser, () => sleep(STILL_MS));
  const playing = await loadDuring(browser, () => play(page));
  await page.close();
  return [still, playing];
}

function report(name: string, value: number, target: number, note: string): void {
  const verdict = value <= target ? "≤" : "OVER";
  console.log(`${name.padEnd(36)}${value.toFixed(2).padStart(8)}  ${verdict} ${target}  ${note}`);
}

await runCommand("bench:page", async () => {
  await buildCart();
  await buildPage();
  await buildStockPage();
  const browser = await launch();
  const rounds = [];
  let waitRatios: number[];
  const openings = [[], [], [], []];
  const restores = [];
  try {
    for (let round = 0; round < ROUNDS; round++)
      rounds.push([
        await stillAndPlaying(browser, STOCK_PAGE),
        await stillAndPlaying(browser, PAGE),
      ]);
    waitRatios = await ratiosOfWaits(browser);
    const journals = [
      await pageWithJournal(browser, 7),
      await pageWithJournal(browser, TEN_YEARS),
      await pageWithFriends(browser, 0, 0),
      await pageWithFriends(browser, 365, 20),
    ];
    for (let load = 0; load < OPENINGS; load++)
      for (const [at, time] of journals.entries()) openings[at].push(await time());
    for (let round = 0; round < ROUNDS; round++)
      restores.push(await restoreRatios(browser, TEN_YEARS));
  } finally {
    await browser.close();
  }
  Object.entries(PROCESSOR_TARGETS).forEach(([name, target], at) => {
    const [stock, ours] = [0, 1].map((side) => median(rounds.map((round) => round[side][at])));
    report(name, ours / stock, target, "× stock");
  });
  report("Time to the first picture", median(waitRatios), LONGEST_WAIT, "× stock");
  const [week, decade, empty, crowded] = openings.map(median);
  report("Opening ten years of journal", decade / week, NEAR_ENOUGH, "× a week");
  report("Opening a year of 20 friends", crowded / empty, NEAR_ENOUGH, "× an empty journal");
  const [first, again] = [0, 1].map((at) => median(restores.map((ratios) => ratios[at])));
  report("Restoring ten years", first, 1, "× writing them");
  report("Restoring them again", again, NEXT_TO_NOTHING, "× writing them");
  console.log(`swapper.html has ${Math.round(statSync(PAGE).size / 1024)} KiB.`);
});
