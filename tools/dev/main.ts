// `npm run dev`. `w4 watch` would miss the text assets, so this builds, and `w4 run` serves and reloads.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Problem, runCommand } from "../lib/command.ts";
import { CART, inRoot, ROOT, W4 } from "../lib/paths.ts";
import { CART_SOURCES, watchSources } from "./watch.ts";

/** In a process of its own, so that fonts and enums are read afresh. Returns whether it worked. */
async function build(): Promise<boolean> {
  const words = ["--import", "tsx", inRoot("tools/build/main.ts")];
  const [status] = await once(
    spawn(process.execPath, words, { cwd: ROOT, stdio: "inherit" }),
    "exit",
  );
  return status === 0;
}

await runCommand("dev", async () => {
  if (!(await build())) throw new Problem("the first build failed");
  const stop = await watchSources(ROOT, CART_SOURCES, async () => void (await build()));
  const server = spawn(process.execPath, [W4, "run", CART, ...process.argv.slice(2)], {
    stdio: "inherit",
  });
  [process.exitCode] = await once(server, "exit");
  await stop();
});
