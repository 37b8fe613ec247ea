import { type Deal, numbersOfDeal, type Standing, standingOf } from "./game.ts";
import type { Exports } from "./cart-copy.ts";
import { argumentsOf, interrupts, type Move } from "./moves.ts";

/** How a list of moves went: to its end, or as far as the move that the rules refused. */
export interface Replay {
  game: Standing;
  /** The game before the first move, and after each. */
  steps: Standing[];
  refusedAt?: number;
}

export function replay(exports: Exports, deal: Deal, moves: Move[]): Replay | undefined {
  if (!exports.startReplay(...numbersOfDeal(deal))) return undefined;
  const steps: Standing[] = [];
  const refusedAt = moves.findIndex((move) => {
    if (!interrupts(move)) exports.settle();
    steps.push(standingOf(exports));
    return !exports.replayAct(...argumentsOf(move));
  });
  exports.settle();
  const game = standingOf(exports);
  return { game, steps: [...steps, game], ...(refusedAt >= 0 && { refusedAt }) };
}
