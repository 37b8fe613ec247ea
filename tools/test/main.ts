// `npm test` and the other test commands. Given names, it runs only those files.

import { availableParallelism } from "node:os";
import { buildCart, buildCheckedCart } from "../build/compile.ts";
import { runCommand } from "../lib/command.ts";
import { buildPage, buildStockPage } from "../page/bundle.ts";
import { buildSite } from "../page/site.ts";
import { buildRules } from "../rules/rules.ts";
import { filesIn, filesNamed } from "./files.ts";
import { runHostTests, runUnitTests, type Tally } from "./suites.ts";

const LANES = availableParallelism();

/** The folders of `tests/` that each command runs. */
const SUITES: Partial<Record<string, string[]>> = {
  quick: ["cart", "faults", "tools"],
  soak: ["faults"],
  players: ["players"],
  page: ["page", "netplay"],
  package: ["package"],
};

await runCommand("test", async () => {
  const words = process.argv.slice(2);
  const suite = SUITES[words[0]] ? (words.shift() as string) : "quick";
  const folders = SUITES[suite] ?? [];
  const files = words.length > 0 ? filesNamed(words, folders) : folders.flatMap(filesIn);
  await buildCart();
  await buildCheckedCart();
  await buildRules();
  await buildPage();
  await buildStockPage();
  await buildSite();
  const tallies: Tally[] = [];
  if (suite === "quick" && words.length === 0) tallies.push(runUnitTests());
  tallies.push(runHostTests(suite, files, LANES, suite === "soak" ? { SOAK: "1" } : {}));
  const sum = (key: keyof Tally): number => tallies.reduce((total, tally) => total + tally[key], 0);
  console.log(`\n${sum("passed")} passed, ${sum("failed")} failed`);
  if (sum("failed") > 0) process.exitCode = 1;
});
