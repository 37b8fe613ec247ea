import { toZ85 } from "../../page/player/z85.ts";
import { FILE, Visitor } from "../page/visitor.ts";
import { launch } from "../players/web.ts";
import { SCENES } from "../support/scenes.ts";

/** A screenshot of the built page in Chromium, on a game of Swapper. */
export async function photographPage(): Promise<Buffer> {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1100, height: 720 } });
    const visitor = await new Visitor(page).open(FILE);
    const [{ disk }] = SCENES.filter(({ name }) => name === "swapper");
    await page.evaluate(`localStorage.setItem("swapper-disk", ${JSON.stringify(toZ85(disk({})))})`);
    await visitor.reload();
    return await page.screenshot();
  } finally {
    await browser.close();
  }
}
