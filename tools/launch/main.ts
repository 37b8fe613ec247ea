// `npm start` and `npm run native`: build, then play.

import { buildPage } from "../page/bundle.ts";
import { buildCart } from "../build/compile.ts";
import { runCommand } from "../lib/command.ts";
import { CART, NATIVE_PLAYERS, PAGE } from "../lib/paths.ts";
import { openPage } from "./web.ts";

await runCommand("swapper", async () => {
  await buildCart();
  // It checks saves by what the build has just written down.
  const { runNative } = await import("./native.ts");
  if (process.argv[2] === "native") return runNative(CART, NATIVE_PLAYERS);
  await buildPage();
  await openPage(PAGE);
});
