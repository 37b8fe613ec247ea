// The review of a game with refills: a Blitz or a stage.

import { Measure } from "../../build/generated/facts.ts";
import type { Deal } from "../engine/game.ts";
import type { Move } from "../engine/moves.ts";
import type { Trials } from "../engine/trials.ts";
import { compare } from "../games/winnings.ts";
import { sum } from "../games/words.ts";
import { reasonFor } from "./deeds.ts";
import { MOST_MISSES, plainTurn, type Remark, type Review, type Turn } from "./review.ts";
import { judgeEachSwap, type Moment, rankAmong } from "./turns.ts";
import { isSurelyAbove, type Judge, type Valued, valueMoves } from "./values.ts";
import type { Scale } from "./worth.ts";

/** Fewer turns that count give no skill. */
const LEAST_TURNS = 4;
/** A move is about as good as the best if it gives up no more than this share of a miss. */
const NEAR_ENOUGH = 1 / 3;

interface Judged extends Turn {
  valued: Valued[];
  mine: Valued;
  /** How much it counts for skill. */
  stake: number;
  /** A stage's last move can only win it or not. */
  isLast: boolean;
}

const middleOf = (valued: Valued[]): Valued => valued[valued.length >> 1];

function judgeTurn(judge: Judge, { at, swap, isHinted }: Moment): Judged {
  const { trials, scale } = judge;
  const valued = valueMoves(judge, swap);
  const mine = valued.find((each) => each.swap === swap) as Valued;
  const [best, worst] = [valued[0], valued[valued.length - 1]];
  const slack = Math.max(
    scale.tie,
    NEAR_ENOUGH * Math.max(scale.leastMiss, best.value - mine.value),
  );
  const edge = reasonFor(best.deeds, mine.deeds);
  // A player can't be expected to tell the best move from one that visibly does as much.
  const looksAsGood = ({ value, deeds }: Valued): boolean =>
    value > mine.value &&
    !reasonFor(best.deeds, deeds) &&
    reasonFor(deeds, mine.deeds) !== undefined;
  const options = valued.map((each) => ({
    ...each.swap,
    account: each.account,
    isStrong: each.value >= best.value - slack || looksAsGood(each),
  }));
  const isAlike = best.value - worst.value <= scale.tie;
  const excuse =
    valued.length === 1 ? "forced" : isHinted ? "hinted" : isAlike ? "alike" : undefined;
  return {
    at,
    options,
    played: options[valued.indexOf(mine)],
    rank: rankAmong(
      valued.map(({ value }) => value),
      mine.value,
      scale.tie,
    ),
    edge,
    excuse,
    valued,
    mine,
    stake: excuse
      ? 0
      : Math.min(scale.highestStake, Math.max(scale.tie, best.value - middleOf(valued).value)),
    isLast: trials.imagine()[Measure.MovesLeft] === 1,
  };
}

function skillOf(turns: Judged[]): number | undefined {
  const counted = turns.filter(({ excuse }) => !excuse);
  if (counted.length < LEAST_TURNS) return undefined;
  return Math.round(
    (100 * sum(counted.map(({ rank, stake }) => rank * stake))) /
      sum(counted.map(({ stake }) => stake)),
  );
}

/** Whether the player made that move after all, while it was still on offer. */
function isPlayedLater({ identity }: Valued, later: Judged[]): boolean {
  const end = later.findIndex(({ valued }) => valued.every((each) => each.identity !== identity));
  return later.slice(0, end < 0 ? undefined : end).some(({ mine }) => mine.identity === identity);
}

/** The largest, in the order of the game. Each is surely stronger, for a reason that can be seen on the board. */
function missesOf(turns: Judged[], scale: Scale, isWon: boolean): Remark[] {
  const all = turns.flatMap(({ valued: [best], mine, edge: reason, excuse, isLast }, turn) => {
    const lead = best.value - mine.value;
    const isMoot = turn === turns.length - 1 && (isWon || (isLast && !best.wins));
    if (excuse || isMoot || !reason || lead < scale.leastMiss) return [];
    if (!isSurelyAbove(best, mine) || isPlayedLater(best, turns.slice(turn + 1))) return [];
    return { turn, reason, lead, best };
  });
  const largest = all.sort((a, b) => b.lead - a.lead);
  return largest
    .filter((miss) => miss === largest.find((other) => isSameMiss(miss, other)))
    .slice(0, MOST_MISSES)
    .sort((a, b) => a.turn - b.turn)
    .map(({ turn, reason }) => ({ turn, reason }));
}

/** Two swaps can take one chance: they then do the same, soon after each other or in the same columns. */
function isSameMiss(a: Remark & { best: Valued }, b: typeof a): boolean {
  const isNear =
    Math.abs(a.turn - b.turn) <= 2 || Math.abs(a.best.swap.to[0] - b.best.swap.to[0]) <= 1;
  return a.best.identity === b.best.identity || (a.reason === b.reason && isNear);
}

/**
 * The move that led the middle one on offer furthest, if possible for a reason that can be seen. One that wins
 * leads by nature, and so comes last.
 */
function praiseOf(turns: Judged[], misses: Remark[]): Remark | undefined {
  const all = turns.flatMap(({ mine, valued, played, excuse }, turn) => {
    const middle = middleOf(valued);
    const [lead, reason] = [mine.value - middle.value, reasonFor(mine.deeds, middle.deeds)];
    const isWorthy = !excuse && lead > 0 && (reason !== undefined || played.isStrong);
    if (!isWorthy || misses.some((miss) => miss.turn === turn)) return [];
    const merits = [reason !== undefined, played.isStrong, !mine.wins, lead].map(Number);
    return { turn, reason: reason ?? "was among the best on offer", merits };
  });
  const best = all.sort((a, b) => compare(b.merits, a.merits)).at(0);
  return best && { turn: best.turn, reason: best.reason };
}

/** Absent unless the moves are a game. */
export function reviewByChance(
  trials: Trials,
  scale: Scale,
  deal: Deal,
  moves: Move[],
): Review | undefined {
  if (!trials.deal(deal)) return undefined;
  const judge = { trials, scale, start: trials.imagine() };
  const turns = judgeEachSwap(trials, deal, moves, (moment) => judgeTurn(judge, moment));
  if (!turns) return undefined;
  const misses = missesOf(turns, scale, trials.game.outcome > 0);
  return {
    turns: turns.map(plainTurn),
    skill: skillOf(turns),
    misses,
    praise: praiseOf(turns, misses),
  };
}
