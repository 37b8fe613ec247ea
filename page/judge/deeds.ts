// What a move does whatever pieces fall, in a player's words.

import { Measure } from "../../build/generated/facts.ts";
import type { Goal } from "../engine/game.ts";
import type { Measures } from "../engine/trials.ts";
import { count, pieceInWords, plural, sum } from "../games/words.ts";
import { hasWon } from "./worth.ts";

/** One thing that a move may do. Every move of a position has the same list of them, the weightiest first. */
export interface Deed {
  /** 0 if the move doesn't do it. */
  amount: number;
  /** To follow "it". */
  words: string;
  /** The least difference that makes it a reason, if that is not 1. A chain alone is none. */
  notable?: number;
  /** Whether only a chain does it, so that it can't be seen from the swap's own lines. */
  isByChain?: boolean;
  /** Whether `amount` counts specials that are made. */
  makesSpecials?: boolean;
  /** All but a win, a prism and a goal are. */
  isLesser?: boolean;
}

const LINES: Record<number, string> = { 3: "three", 4: "four" };
/** Fewer are not worth telling. */
const POINTS = 40;
const WINS = "wins the stage";

function some(amount: number, noun: string): string {
  return amount === 1 ? `a ${noun}` : `${amount} ${plural(noun)}`;
}

/** `done` of the goal's pieces are finished with, in so many `steps`. */
function wordsFor({ piece, toGo }: Goal, done: number, steps: number): string {
  const pieces = some(done, pieceInWords(piece).toLowerCase());
  switch (piece.thing) {
    case "DeadPixel":
      if (steps === done) return `clears ${pieces}`;
      if (steps === 1) return "hits a dead pixel";
      return `hits dead pixels ${steps === 2 ? "twice" : `${steps} times`}`;
    case "StuckKey":
      return `breaks ${pieces}`;
    case "Battery":
      if (done > 0) return `brings ${pieces} to the bottom`;
      return toGo > 1 && steps > 1
        ? `drops batteries ${steps} rows in all`
        : `drops a battery ${count(steps, "row")}`;
    default:
      return `collects ${pieces}`;
  }
}

/** Each is the least that it came to under any of the imagined refills. */
function leastDeeds(outcomes: Measures[], before: Measures, goals: Goal[]): Deed[] {
  const least = (of: (after: Measures) => number): number => Math.min(...outcomes.map(of));
  const fall = (measure: number): number => least((after) => before[measure] - after[measure]);
  const counted = (measure: number, verb: string, noun: string): Deed => {
    const amount = least((after) => after[measure]);
    return { amount, words: `${verb} ${some(amount, noun)}` };
  };
  const made = (measure: number, noun: string): Deed => ({
    ...counted(measure, "makes", noun),
    makesSpecials: true,
  });
  const isStage = goals.length > 0;
  const points = isStage ? 0 : least((after) => after[Measure.Score] - before[Measure.Score]);
  const waves = least((after) => after[Measure.Waves]);
  const greater = [
    { amount: Number(isStage && outcomes.every(hasWon)), words: WINS },
    made(Measure.PrismsMade, "prism"),
    ...goals.map((goal, at) => {
      const [done, steps] = [fall(Measure.ToGo + at), fall(Measure.StepsToGo + at)];
      return { amount: Math.max(done, steps), words: wordsFor(goal, done, steps) };
    }),
  ];
  const lesser = [
    made(Measure.BeamsMade, "beam"),
    made(Measure.BombsMade, "bomb"),
    counted(Measure.SpecialsFired, "sets off", "special"),
    {
      amount: waves - 1,
      words: `starts a chain${waves > 2 ? ` of ${waves} matches` : ""}`,
      notable: Infinity,
    },
    {
      amount: points < POINTS ? 0 : points,
      words: `scores at least ${points} points`,
      notable: POINTS,
    },
  ];
  return [...greater, ...lesser.map((deed) => ({ ...deed, isLesser: true }))];
}

/** `firstWave` is what the move comes to before any chain. */
export function deedsOf(
  outcomes: Measures[],
  firstWave: Measures,
  before: Measures,
  goals: Goal[],
): Deed[] {
  const atOnce = leastDeeds([firstWave], before, goals);
  const isChain = outcomes.every((after) => after[Measure.Waves] > 1);
  return leastDeeds(outcomes, before, goals).map((deed, at) => ({
    ...deed,
    isByChain: isChain && !deed.notable && deed.amount > 0 && atOnce[at].amount === 0,
  }));
}

function joined([first, second]: Deed[]): string {
  if (!second || first.words === WINS) return first.words;
  const verb = `${first.words.split(" ")[0]} `;
  return `${first.words} and ${second.words.replace(new RegExp(`^${verb}`), "")}`;
}

/** At most two: those that must be `told`, and then the weightiest of the rest. */
function inWords(deeds: Deed[], told: Deed[] = []): string | undefined {
  const two = [...new Set([...told, ...deeds.filter(({ amount }) => amount > 0)])].slice(0, 2);
  const chosen = deeds.filter((deed) => two.includes(deed));
  const byChain = chosen.filter(({ isByChain }) => isByChain);
  if (byChain.length === 0) return chosen.length > 0 ? joined(chosen) : undefined;
  const other = chosen.find((deed) => !deed.isByChain && (!deed.notable || told.includes(deed)));
  const chain = `starts a chain that ${joined(byChain)}`;
  return other && byChain[0].words !== WINS ? `${other.words} and ${chain}` : chain;
}

export function accountOf(deeds: Deed[], [outcome]: Measures[]): string {
  return inWords(deeds) ?? `makes a line of ${LINES[outcome[Measure.LongestLine]] ?? "five"}`;
}

const specialsMade = (deeds: Deed[]): number =>
  sum(deeds.map(({ amount, makesSpecials }) => (makesSpecials ? amount : 0)));

/** An account of one move that tells what another doesn't do. Absent if nothing that can be seen makes it the stronger. */
export function reasonFor(stronger: Deed[], weaker: Deed[]): string | undefined {
  const moreSpecials = specialsMade(stronger) - specialsMade(weaker);
  const edges = stronger.filter(({ amount, notable = 1, makesSpecials, isLesser }, at) => {
    // A beam is worth about as much as a bomb, and either looks better than any lesser deed.
    const isOutweighed = isLesser && (makesSpecials ? moreSpecials <= 0 : moreSpecials < 0);
    return amount - weaker[at].amount >= notable && !isOutweighed;
  });
  return edges.length > 0 ? inWords(stronger, edges) : undefined;
}
