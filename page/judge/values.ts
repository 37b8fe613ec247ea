// Values the moves of one position of a Blitz or a stage.

import { Measure, Special } from "../../build/generated/facts.ts";
import { upTo } from "../engine/game.ts";
import type { Swap } from "../engine/moves.ts";
import type { Measures, Trials } from "../engine/trials.ts";
import { sum } from "../games/words.ts";
import { accountOf, type Deed, deedsOf } from "./deeds.ts";
import { asPlayed } from "./turns.ts";
import { hasWon, type Scale } from "./worth.ts";

const REFILLS = 32;
/** In standard errors. */
const SURE = 2.5;

export interface Valued {
  swap: Swap;
  /** Under each imagined refill. Every move meets the same ones. */
  worths: number[];
  /** Their mean. */
  value: number;
  deeds: Deed[];
  /** Whether it is sure to win a stage. */
  wins: boolean;
  account: string;
  /** The same for as long as the move stays on offer, though its pieces fall. */
  identity: string;
}

export interface Judge {
  trials: Trials;
  scale: Scale;
  /** The game before its first move. */
  start: Measures;
}

/** The best first. The benchmark checks the judge with refills that start at another `firstRefill`. */
export function valueMoves(
  { trials, scale, start }: Judge,
  played?: Swap,
  firstRefill = 0,
): Valued[] {
  const [before, goals] = [trials.imagine(), trials.goals];
  const valued = trials.swapsOnOffer.map((offered) => {
    const swap = asPlayed(offered, played);
    const outcomes = upTo(REFILLS, (refill) => trials.imagine(swap, firstRefill + refill));
    const worths = outcomes.map((after) => scale.worth(after, start));
    const deeds = deedsOf(outcomes, trials.imagine(swap, firstRefill, false), before, goals);
    const account = accountOf(deeds, outcomes);
    return {
      swap,
      worths,
      value: sum(worths) / REFILLS,
      deeds,
      wins: goals.length > 0 && outcomes.every(hasWon),
      account,
      identity: identityOf(trials, offered, outcomes),
    };
  });
  return valued.sort((a, b) => b.value - a.value);
}

/** By the piece that joins a line, the column where it does, and that line's length. Every swap of a prism is the same move. */
function identityOf(trials: Trials, { from, to }: Swap, [outcome]: Measures[]): string {
  const pieces = [from, to].map((cell) => trials.pieceAt(cell));
  return pieces.includes(Special.Prism)
    ? "prism"
    : [pieces[0], to[0], outcome[Measure.LongestLine]].join();
}

/** Whether one move's lead over another is too large to be the luck of the imagined refills. */
export function isSurelyAbove(stronger: Valued, weaker: Valued): boolean {
  const lead = stronger.value - weaker.value;
  const strays = stronger.worths.map((worth, refill) => worth - weaker.worths[refill] - lead);
  const varianceOfLead = sum(strays.map((stray) => stray * stray)) / (REFILLS - 1) / REFILLS;
  return lead > 0 && lead * lead >= SURE * SURE * varianceOfLead;
}
