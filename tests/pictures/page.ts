// Photographs of the built page, in Chromium.

import { toZ85 } from "../../page/host/z85.ts";
import { stopClock } from "../browser/clock.ts";
import { pageErrors } from "../browser/errors.ts";
import { playPuzzle } from "../page/daily.ts";
import { backupOf, restore } from "../page/files.ts";
import { beforeTour, HISTORY, tour, TOUR_DAY } from "../page/tour.ts";
import { blankBeside, DESKTOP, FILE, Visitor } from "../page/visitor.ts";
import { PHONE, SMALL_PHONE } from "../players/web.ts";
import { toDisk } from "../support/disk.ts";
import { solutionOn } from "../support/puzzles.ts";
import { settingsSection } from "../support/records.ts";
import { sceneNamed } from "../support/scenes.ts";

const DEVICES = [
  SMALL_PHONE,
  { ...PHONE, viewport: { width: 430, height: 800 }, deviceScaleFactor: 2 },
  DESKTOP,
];
const [LIGHT, DARK] = [0, 3];

async function arrive(browser, device, disk) {
  const page = await (await browser.newContext(device)).newPage();
  // The tour makes the cart trap, and looks for that here.
  page.context().on("weberror", (thrown) => pageErrors.push(thrown.error()));
  await page.goto(blankBeside(FILE));
  await page.evaluate((text) => localStorage.setItem("swapper-disk", text), toZ85(disk));
  await stopClock(page.context());
  await beforeTour(page);
  return new Visitor(page).open(FILE);
}

/** A game of Swapper, beside a day whose Puzzle is solved. */
export async function photographPage(browser): Promise<Buffer> {
  const visitor = await arrive(browser, DESKTOP, sceneNamed("swapper").disk({}));
  await restore(visitor, backupOf(HISTORY));
  await visitor.click("Close", "MORE", "Faceplates", "Graphite", "Close");
  await (await visitor.frames(40)).click("Play Puzzle");
  await playPuzzle(visitor, solutionOn(TOUR_DAY));
  await visitor.click("Today", "Close");
  await visitor.page.mouse.move(0, 0);
  await (await visitor.frames(60)).reload();
  return (await visitor.painted()).page.screenshot();
}

/** By each stop of the tour: on a small phone, a large one and a desktop, in the light palette and then in the dark. */
export async function photographSheets(browser): Promise<Map<string, Buffer[]>> {
  const photographs = new Map();
  for (const palette of [LIGHT, DARK])
    for (const device of DEVICES) {
      const visitor = await arrive(browser, device, toDisk([settingsSection({ palette })]));
      await tour(visitor, async ({ page }, name) => {
        await page.mouse.move(0, 0);
        // The tour clicks with a mouse, and a phone's words are for a finger.
        if (device.hasTouch && !name.includes("gamepad")) {
          await page.dispatchEvent("body", "pointerdown", { pointerType: "touch" });
          await visitor.frames(3);
        }
        // On a desktop a sheet lies beside the screen, or else in the middle.
        const x = (await page.locator("dialog[open].large").count()) > 0 ? 350 : 700;
        const clip = device === DESKTOP ? { x, y: 0, width: 400, height: 720 } : undefined;
        const photograph = await page.screenshot({ clip, animations: "disabled", scale: "css" });
        photographs.set(name, [...(photographs.get(name) ?? []), photograph]);
      });
      await visitor.page.context().close();
    }
  return photographs;
}

/** At half size, where each of the cart's pixels is one. */
export async function contactSheetOf(browser, photographs: Map<string, Buffer[]>): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: 2420, height: 400 } });
  const figures = [...photographs].map(([name, files]) => {
    const images = files.map(
      (file) => `<img srcset="data:image/png;base64,${file.toString("base64")} 2x">`,
    );
    return `<figure><figcaption>${name}</figcaption>${images.join("")}</figure>`;
  });
  await page.setContent(`<style>
    body { display: flex; flex-wrap: wrap; gap: 16px 32px; background: #000; color: #fff; font: 16px sans-serif }
    figure { margin: 0 }
    img { margin: 4px 4px 0 0; vertical-align: top; image-rendering: pixelated }
  </style>${figures.join("")}`);
  return page.screenshot({ fullPage: true });
}
