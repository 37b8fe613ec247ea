import { readFileSync } from "node:fs";
import { toZ85 } from "../../page/host/z85.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { stopClock } from "../browser/clock.ts";
import { at } from "../page/daily.ts";
import { drop } from "../page/files.ts";
import { FILE, Visitor } from "../page/visitor.ts";
import { launch } from "../players/web.ts";
import { SCENES } from "../support/scenes.ts";

/** A screenshot of the built page in Chromium, on a game of Swapper, with TODAY open. */
export async function photographPage(): Promise<Buffer> {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1100, height: 720 } });
    await stopClock(page.context());
    await at("2027-01-05T09:00")(page);
    const visitor = await new Visitor(page).open(FILE);
    const [{ disk }] = SCENES.filter(({ name }) => name === "swapper");
    await page.evaluate(`localStorage.setItem("swapper-disk", ${JSON.stringify(toZ85(disk({})))})`);
    await visitor.reload();
    const backup = JSON.parse(readFileSync(inRoot("tests/fixtures/backup-3.json"), "utf8"));
    await drop(visitor, Buffer.from(JSON.stringify({ ...backup, disk: "", sideGames: [] })));
    await visitor.click("Restore it", "Close");
    await (await visitor.frames(40)).click("TODAY");
    await visitor.reads("-day streak");
    return await page.screenshot();
  } finally {
    await browser.close();
  }
}
