// Tries moves on a game by the cart's own rules. See `assembly/observer/imagine.ts`.

import { Measure } from "../../build/generated/facts.ts";
import type { CartCopy } from "./cart-copy.ts";
import {
  boardOf,
  type Cell,
  cellNumber,
  cellOf,
  type Deal,
  type Goal,
  goalsOf,
  NO_CELL,
  numbersOfDeal,
  type Standing,
  standingOf,
} from "./game.ts";
import { argumentsOf, cellsOfSwap, type Move, type Swap } from "./moves.ts";

/** One for each `Measure`. */
export type Measures = Int32Array;

/** A game on a copy of the cart, which is at rest between its moves. */
export class Trials {
  constructor(private readonly copy: CartCopy) {}

  /** Returns false if there is no such game. */
  deal(deal: Deal): boolean {
    const isDealt = this.copy.exports.startReplay(...numbersOfDeal(deal)) !== 0;
    if (isDealt) this.copy.exports.settle();
    return isDealt;
  }

  /** For real, with the game's own refills. Returns false if the rules refuse. */
  play(move: Move): boolean {
    const isAccepted = this.copy.exports.replayAct(...argumentsOf(move)) !== 0;
    this.copy.exports.settle();
    return isAccepted;
  }

  get game(): Standing {
    return standingOf(this.copy.exports);
  }

  /** As a text that tells it from any other. */
  get board(): string {
    return JSON.stringify(boardOf(this.copy.exports).rows);
  }

  get goals(): Goal[] {
    return goalsOf(this.copy.exports);
  }

  get swapsOnOffer(): Swap[] {
    const { exports } = this.copy;
    const swaps: Swap[] = [];
    for (let swap = exports.swapAfter(NO_CELL); swap !== NO_CELL; swap = exports.swapAfter(swap))
      swaps.push({ from: cellOf(exports.startOfSwap(swap)), to: cellOf(exports.endOfSwap(swap)) });
    return swaps;
  }

  /** As a number that tells it from any other. */
  pieceAt(cell: Cell): number {
    return this.copy.exports.pieceAt(cellNumber(cell));
  }

  /** With the pieces of that imagined refill. Without a swap, it measures the game as it stands. */
  imagine(swap?: Swap, refill = 0, withChain = true): Measures {
    const at = this.copy.exports.imagine(...cellsOfSwap(swap), refill, Number(withChain));
    return new Int32Array(this.copy.memory.buffer, at, Measure.Count).slice();
  }

  /** The fewest that then clear a puzzle, which are infinite at a dead end. */
  movesToSolve(swap?: Swap): number {
    const moves = this.copy.exports.movesToSolve(...cellsOfSwap(swap));
    return moves < 0 ? Infinity : moves;
  }
}
