// Whether the judge tells good play from bad, on deals that none of its weights was tuned on.

import { type Deal, upTo } from "../../page/engine/game.ts";
import { isSameSwap } from "../../page/engine/moves.ts";
import type { Trials } from "../../page/engine/trials.ts";
import { sum } from "../../page/games/words.ts";
import { reviewOf } from "../../page/judge/judge.ts";
import type { Review } from "../../page/judge/review.ts";
import { valueMoves } from "../../page/judge/values.ts";
import { SCALES } from "../../page/judge/worth.ts";
import { readStages } from "../assets/stages.ts";
import { Problem, runCommand } from "../lib/command.ts";
import { Bot, buildRules, loadRules } from "../rules/rules.ts";
import { blitzDeal, type BotGame, loadTrials, playedBy, stageDeal } from "./judged-games.ts";

/** The weights were tuned on codes and seeds below 2,000. */
const FIRST_DEAL = 500_001;
const DEALS = 240;
const QUEST_GAMES = 600;
/** The judge's own refills are numbered from 0 to 31. */
const OTHER_REFILLS = 1000;
const STAGES = readStages().length;

type Judging = keyof typeof SCALES;

const shareOf = (facts: boolean[]): number => facts.filter(Boolean).length / facts.length;
const stageNumbered = (game: number): Deal => stageDeal((game % STAGES) + 1, FIRST_DEAL + 2 * game);

/** For each miss, whether the move that it shows is the stronger under other refills too. */
function confirmations(
  trials: Trials,
  judging: Judging,
  { deal, moves }: BotGame,
  review: Review,
): boolean[] {
  return review.misses.map(({ turn }) => {
    const { at, options, played } = review.turns[turn];
    trials.deal(deal);
    const judge = { trials, scale: SCALES[judging], start: trials.imagine() };
    for (const move of moves.slice(0, at)) trials.play(move);
    const valued = valueMoves(judge, played, OTHER_REFILLS);
    const [shown, mine] = [options[0], played].map(
      (each) => valued.find(({ swap }) => isSameSwap(swap, each))?.value ?? NaN,
    );
    return shown > mine;
  });
}

function winsByFirstChoice(trials: Trials, deal: Deal): boolean {
  trials.deal(deal);
  const judge = { trials, scale: SCALES.goals, start: trials.imagine() };
  while (!trials.game.isOver) trials.play({ act: "Swap", ...valueMoves(judge)[0].swap });
  return trials.game.outcome > 0;
}

await runCommand("bench:judge", async () => {
  await buildRules();
  const [trials, rules] = [await loadTrials(), loadRules()];
  const missed: string[] = [];
  const report = (name: string, share: number, target = 0): void => {
    console.log(
      `${name.padEnd(48)}${(100 * share).toFixed(1).padStart(6)}%${target ? `  ≥ ${100 * target}%` : ""}`,
    );
    if (!(share >= target)) missed.push(name);
  };
  const kinds: [string, Judging, Deal[]][] = [
    ["Stage", "goals", upTo(DEALS, stageNumbered)],
    ["Blitz", "points", upTo(DEALS, (game) => blitzDeal(FIRST_DEAL + game))],
  ];
  for (const [name, judging, deals] of kinds) {
    const [random, casual, careful] = [Bot.Random, Bot.Casual, Bot.Careful].map((bot) =>
      deals.map((deal) => {
        const game = playedBy(rules, bot, deal);
        const review = reviewOf(trials, { judging, ...game }) as Review;
        return {
          ...game,
          skill: review.skill,
          confirmed: confirmations(trials, judging, game, review),
        };
      }),
    );
    // A tie counts against the judge, and so does a pair in which either game is too short to have a skill.
    const isAbove = (others: typeof casual): boolean[] =>
      careful.map(({ skill }, at) => (skill ?? NaN) > (others[at].skill ?? NaN));
    const short = [...random, ...casual, ...careful].filter(({ skill }) => skill === undefined);
    console.log(`${name}: ${short.length} of ${3 * DEALS} games are too short to have a skill`);
    report(`${name}: skill puts careful over casual`, shareOf(isAbove(casual)), 0.88);
    report(
      `${name}: the score does`,
      shareOf(careful.map(({ score }, at) => score > casual[at].score)),
    );
    report(`${name}: skill puts careful over random`, shareOf(isAbove(random)), 0.97);
    const confirmed = [...random, ...casual, ...careful].flatMap((game) => game.confirmed);
    report(
      `${name}: of ${confirmed.length} misses, other refills confirm`,
      shareOf(confirmed),
      0.95,
    );
    const means = [random, casual, careful].map((games) => {
      const skills = games.flatMap(({ skill }) => skill ?? []);
      return Math.round(sum(skills) / skills.length);
    });
    console.log(`${name}: mean skill of random, casual and careful: ${means.join(", ")}`);
  }
  const wins = upTo(QUEST_GAMES, (game) => winsByFirstChoice(trials, stageNumbered(game)));
  report("The judge's first choice wins, in the Quest", shareOf(wins), 0.88);

  // A time is only printed.
  const long = playedBy(rules, Bot.Casual, blitzDeal(FIRST_DEAL), 90);
  const before = process.cpuUsage();
  reviewOf(trials, { judging: "points", ...long });
  console.log(
    `A Blitz of ${long.moves.length} moves takes ${Math.round(process.cpuUsage(before).user / 1000)} ms of one core`,
  );
  if (missed.length > 0) throw new Problem(`missed: ${missed.join("; ")}`);
});
