// Time in a browser that a test steps. A page on real time is waited for instead.

import { buildSync } from "esbuild";
import { inRoot } from "../../tools/lib/paths.ts";

/** A day on which no test counts, so that none depends on when it is run. */
const ANY_DATE = "2026-12-20T12:00";

const [{ text: STOPPED_CLOCK }] = buildSync({
  entryPoints: [inRoot("tests/browser/stopped-clock.js")],
  bundle: true,
  minify: true,
  write: false,
  external: ["util", "timers", "timers/promises"],
  define: { global: "window" },
}).outputFiles;

/** To be run before a page's own scripts. */
export const CLOCK_SCRIPT = `${STOPPED_CLOCK};testClock.setDate("${ANY_DATE}");`;

/** For every page that opens in the context from now on. */
export function stopClock(context) {
  return context.addInitScript(CLOCK_SCRIPT);
}

/** A time with no zone is in the browser's. */
export function startDateAt(context, time) {
  return context.addInitScript(`testClock.setDate(${JSON.stringify(time)})`);
}

/** The next page to open goes on from this one's date. */
export async function carryDate(page) {
  const now = await page.evaluate("window.testClock && Date.now()");
  if (now) await startDateAt(page.context(), now);
}

export function passFrames(page, count) {
  return page.evaluate(`window.testClock?.step(${count}) ?? (async () => {
    for (let left = ${count}; left > 0; left--) await new Promise(requestAnimationFrame);
  })()`);
}
