import { Problem, runCommand } from "../lib/command.ts";
import { buildRules, loadRules, Strength } from "../rules/rules.ts";

const GAMES = 1000;
const SECOND_STARTS = 8;
const MAX_THINKING_FRAMES = 60;

type Name = keyof typeof Strength;

/** The stronger, the weaker, and the least share of games that the stronger must win. */
const PAIRINGS: [Name, Name, number][] = [
  ["Easy", "Random", 0.6],
  ["Medium", "Easy", 0.6],
  ["Hard", "Medium", 0.6],
  ["Hard", "Random", 0.9],
];

await runCommand("bench:duel", async () => {
  await buildRules();
  const rules = loadRules();
  const missed = PAIRINGS.filter(([stronger, weaker, target]) => {
    // Each side starts half the games. A draw is not a win.
    const leads = Array.from({ length: GAMES }, (_, game) =>
      rules.playDuel(game + 1, (game % 2) * SECOND_STARTS, Strength[stronger], Strength[weaker]),
    );
    const wins = leads.filter((lead) => lead > 0).length / GAMES;
    const draws = leads.filter((lead) => lead === 0).length;
    const rate = `${(wins * 100).toFixed(1)}% (target ${target * 100}%), ${draws} draws`;
    console.log(`${`${stronger} beats ${weaker}`.padEnd(20)}${rate}`);
    return wins < target;
  });
  const thought = rules.longestThought.value as number;
  console.log(`Longest thought     ${thought} frames (target ${MAX_THINKING_FRAMES})`);
  if (missed.length > 0 || thought > MAX_THINKING_FRAMES) throw new Problem("a target is missed");
});
