// Writes all of `build/generated/` without building the cart, for the linter and the type checker.

import { packAssets } from "../assets/pack.ts";
import { runCommand } from "../lib/command.ts";
import { factsOf, writeFacts } from "./facts.ts";
import { compileObserver } from "./observer.ts";

await runCommand("generate", async () => {
  packAssets();
  writeFacts(factsOf(await compileObserver()));
});
