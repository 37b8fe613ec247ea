import { availableParallelism } from "node:os";
import { bundle, bundleStockPage } from "../build/bundle.ts";
import { buildCart, buildCheckedCart } from "../build/compile.ts";
import { buildSite } from "../build/site.ts";
import { Problem, runCommand } from "../lib/command.ts";
import { PAGE, SITE } from "../lib/paths.ts";
import { buildRules } from "../rules/rules.ts";
import { runHostTests, runUnitTests, type Tally } from "./suites.ts";

const CORES = availableParallelism();

const RUNS: Record<string, () => Tally[]> = {
  quick: () => [
    runUnitTests(),
    ...["cart", "faults", "tools"].map((folder) => runHostTests(folder, CORES)),
  ],
  soak: () => [runHostTests("faults", CORES, { env: { SOAK: "1" } })],
  // One at a time: the real players run in real time.
  players: () => [runHostTests("players", 1)],
  page: () => [runHostTests("page", 1), runHostTests("netplay", 1, { isIsolated: true })],
  package: () => [runHostTests("package", 1)],
};

await runCommand("test", async () => {
  const run = RUNS[process.argv[2] ?? "quick"];
  if (!run) throw new Problem(`expected one of ${Object.keys(RUNS).join(", ")}`);
  await buildCart();
  await buildCheckedCart();
  await buildRules();
  bundle({ html: PAGE });
  bundleStockPage();
  buildSite(SITE);
  const tallies = run();
  const sum = (key: keyof Tally): number => tallies.reduce((total, tally) => total + tally[key], 0);
  console.log(`\n${sum("passed")} passed, ${sum("failed")} failed`);
  if (sum("failed") > 0) process.exitCode = 1;
});
