import { readStages } from "../assets/stages.ts";
import { Problem, runCommand } from "../lib/command.ts";
import { Bot, buildRules, loadRules } from "../rules/rules.ts";
import { faultsOfBalance } from "./quest-balance.ts";

const CODES = 200;

await runCommand("bench:quest", async () => {
  await buildRules();
  const rules = loadRules();
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`.padStart(9);
  console.log(
    `${"Stage".padEnd(20)}${["Careful", "Casual", "Random", "★", "★★", "★★★"].map((title) => title.padStart(9)).join("")}`,
  );
  const outcomes = readStages().map(({ name }, index) => {
    const shares = (bot: number): number[] => {
      const won = Array.from({ length: CODES }, (_, code) =>
        rules.playQuest(index + 1, 2 * code + 3, bot, code + 1),
      );
      return [0, 1, 2, 3].map((stars) => won.filter((each) => each === stars).length / CODES);
    };
    const [lost, ...stars] = shares(Bot.Careful);
    const outcome = { careful: 1 - lost, random: 1 - shares(Bot.Random)[0], stars };
    console.log(
      `${`${index + 1}. ${name}`.padEnd(20)}${[outcome.careful, 1 - shares(Bot.Casual)[0], outcome.random, ...stars].map(percent).join("")}`,
    );
    return outcome;
  });
  const faults = faultsOfBalance(outcomes);
  if (faults.length > 0) throw new Problem(faults.join("; "));
});
