import { Text } from "../../../build/generated/text";
import { Ints } from "../../core/arrays";
import { codec } from "../../core/codec";
import { makeGame } from "../../core/game";
import { reset } from "../../core/memory";
import { AtRest, BoardGame, OWN_ARRAYS_AT } from "../../match3/board-game";
import { DOWNWARD, swapBetween } from "../../match3/cell";
import { playOut } from "../../match3/look-ahead";
import { Report, WhenStuck } from "../../match3/report";
import { layOut, LEVELS, MAX_MOVES, SIDE } from "./levels";

/** How well a puzzle was solved. */
export const enum Grade {
  Unsolved,
  Solved,
  InPar,
  /** In par, and without a hint. */
  Perfect,
}

/** A board with no refill, to be cleared. Its `code` is the puzzle's number. */
export class Puzzles extends BoardGame {
  /** 0 until the board is laid out. */
  par: i32;
  /** Undo and restart don't take a hint back. */
  hinted: bool;

  /** The swaps made so far. With the puzzle's number they are the whole game. */
  private get history(): Ints {
    return Ints.over(changetype<usize>(this) + OWN_ARRAYS_AT, MAX_MOVES);
  }

  onSwap(): void {
    this.history[this.tally.moves - 1] = swapBetween(this.position.from, this.position.to);
  }

  atRest(): AtRest {
    if (this.par != 0) return this.position.board.isEmpty ? AtRest.Over : AtRest.Play;
    this.replay();
    return AtRest.NewBoard;
  }

  whenStuck(): WhenStuck {
    return WhenStuck.Wait;
  }

  payForHint(): void {
    this.hinted = true;
    this.needsSaving = true;
  }

  takeBackTo(count: i32): bool {
    if (count < 0 || count >= this.tally.moves) return false;
    this.tally.moves = count;
    this.replay();
    this.needsSaving = true;
    return true;
  }

  outcome(): Grade {
    if (!this.position.board.isEmpty) return Grade.Unsolved;
    if (this.tally.moves > this.par) return Grade.Solved;
    return this.hinted ? Grade.InPar : Grade.Perfect;
  }

  nextCode(): i32 {
    return (this.code % LEVELS) + 1;
  }

  corner(): Text {
    return Text.puzzleCorner(this.code);
  }

  panel(_report: Report): Text {
    return Text.puzzlePanel(this.tally.moves, this.par);
  }

  summary(_rankAndCode: Text): Text {
    return Text.puzzleSummary(this.code, this.tally.moves, this.par, this.tally.bestChain);
  }

  protected begin(): void {
    this.needsSaving = true;
  }

  protected transferRest(): void {
    const history = this.history;
    const tally = this.tally;
    this.hinted = codec.u8(i32(this.hinted), 1) == 1;
    tally.moves = codec.u8(tally.moves, MAX_MOVES);
    for (let index = 0; index < tally.moves; index++) {
      history[index] = codec.u16(history[index], 2 * DOWNWARD - 1);
    }
    codec.require(this.code <= LEVELS);
  }

  /** Rebuilds the board from the history, which ends at anything that is no move. */
  private replay(): void {
    const position = this.position;
    const tally = this.tally;
    const count = tally.moves;
    this.par = layOut(position.board, this.code);
    reset(tally);
    while (tally.moves < count && playOut(position, this.history[tally.moves])) {
      tally.countMove();
      tally.countWave(0, position.chain);
    }
  }
}

export function puzzles(block: usize): Puzzles {
  const game = makeGame<Puzzles>(block);
  game.position.setUp(SIDE, SIDE, 0, 0);
  game.position.refills = false;
  return game;
}
