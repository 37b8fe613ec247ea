import { readPuzzles } from "../assets/puzzle-file.ts";
import { Problem, runCommand } from "../lib/command.ts";
import { buildRules, loadRules } from "../rules/rules.ts";
import { faultsOf } from "./prove.ts";
import { Search } from "./search.ts";

await runCommand("puzzles:check", async () => {
  await buildRules();
  const puzzles = readPuzzles();
  const faults = faultsOf(puzzles, new Search(loadRules()));
  if (faults.length > 0) throw new Problem(faults.join("\n"));
  console.log(`${puzzles.length} puzzles: all solvable, every par the shortest, no two alike.`);
});
