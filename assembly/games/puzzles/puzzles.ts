import { Ints } from "../../core/arrays";
import { codec } from "../../core/codec";
import { Figure, figures } from "../../core/figures";
import { fresh } from "../../core/memory";
import { larger } from "../../core/numbers";
import { board } from "../../match3/board";
import { BoardGame } from "../../match3/board-game";
import { trial } from "../../match3/cascade";
import { DOWNWARD, swapBetween } from "../../match3/cell";
import { dropAll } from "../../match3/gravity";
import { cascade, Main, Report } from "../../match3/machine";
import { layOut, LEVELS, MAX_MOVES, SIDE } from "./levels";

/** How well a puzzle was solved. */
export const enum Grade {
  Unsolved,
  Solved,
  InPar,
  /** In par, and without a hint. */
  Perfect,
}

/** The swaps made so far. With the puzzle's number they are the whole game. */
const history = Ints.over(memory.data(MAX_MOVES * 4), MAX_MOVES);

/** A board with no refill, to be cleared. Its `code` is the puzzle's number. */
export class Puzzles extends BoardGame {
  par: i32;
  /** Undo and restart don't take a hint back. */
  hinted: bool;

  /** Takes back all but the first `count` moves. Returns false if there was nothing to take back. */
  rewind(count: i32): bool {
    if (!this.isResting() || count < 0 || count >= this.movesMade) return false;
    this.movesMade = count;
    this.replay();
    this.needsSaving = true;
    return true;
  }

  noteHint(): void {
    this.hinted = true;
    this.needsSaving = true;
  }

  outcome(): Grade {
    if (!board.isEmpty) return Grade.Unsolved;
    if (this.movesMade > this.par) return Grade.Solved;
    return this.hinted ? Grade.InPar : Grade.Perfect;
  }

  describe(): void {
    super.describe();
    figures[Figure.Par] = this.par;
  }

  transfer(): void {
    super.transfer();
    this.hinted = codec.u8(<i32>this.hinted, 1) == 1;
    this.movesMade = codec.u8(this.movesMade, MAX_MOVES);
    for (let index = 0; index < this.movesMade; index++) {
      history[index] = codec.u16(history[index], 2 * DOWNWARD - 1);
    }
    codec.require(this.code <= LEVELS);
    if (codec.reading) this.resume(false);
  }

  protected begin(): void {
    this.resume(false);
    this.needsSaving = true;
  }

  protected accepted(): void {
    history[this.movesMade] = swapBetween(this.first, this.second);
    super.accepted();
  }

  protected settle(): Report {
    if (this.par == 0) {
      // The board is laid out only now, not on loading: checking the disk at start must be cheap.
      this.replay();
      dropAll(board);
      return Report.Dealt;
    }
    return board.isEmpty ? this.finish(Report.Over) : super.settle();
  }

  /** The board stays as it is, for the player to undo. */
  protected stuck(): Report {
    return this.go(Main.SELECT_1, Report.Stuck);
  }

  /** Rebuilds the board from the history, which ends at anything that is no move. */
  private replay(): void {
    const count = this.movesMade;
    this.par = layOut(board, this.code);
    this.bestChain = 0;
    trial.setUp(board, null);
    for (this.movesMade = 0; this.movesMade < count; this.movesMade++) {
      if (!trial.playOut(history[this.movesMade])) break;
      this.bestChain = larger(this.bestChain, trial.chain);
    }
    this.resume(false);
  }
}

export function puzzles(): Puzzles {
  const game = fresh<Puzzles>();
  game.setUp(SIDE, SIDE, 0);
  cascade.rng = null;
  cascade.multiplier = 0;
  return game;
}
