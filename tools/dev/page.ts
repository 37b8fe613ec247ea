// `npm run dev:page`: rebuilds the page whenever one of its files changes.

import { buildCart } from "../build/compile.ts";
import { runCommand } from "../lib/command.ts";
import { PAGE, ROOT } from "../lib/paths.ts";
import { buildPage } from "../page/bundle.ts";
import { watchSources } from "./watch.ts";

async function rebuild(): Promise<void> {
  const start = performance.now();
  try {
    await buildPage();
    console.log(`${PAGE} is ready (${((performance.now() - start) / 1000).toFixed(1)} s)`);
  } catch (error) {
    console.error(`The page was not built. ${(error as Error).message}`);
  }
}

await runCommand("dev:page", async () => {
  await buildCart();
  await watchSources(ROOT, ["page"], rebuild);
  await rebuild();
});
