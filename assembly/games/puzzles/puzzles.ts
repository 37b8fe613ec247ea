import { Text } from "../../../build/generated/text";
import { Ints } from "../../core/arrays";
import { codec } from "../../core/codec";
import { makeGame } from "../../core/game";
import { reset } from "../../core/memory";
import { AtRest, BoardGame, OWN_ARRAYS_AT, STILL_THINKING } from "../../match3/board-game";
import { DOWNWARD, swapBetween } from "../../match3/cell";
import { playOut } from "../../match3/look-ahead";
import { Report, WhenStuck } from "../../match3/report";
import { layOut, LEVELS, MAX_MOVES, SIDE } from "./levels";
import { solver } from "./solver";

/** How well a puzzle was solved. */
export const enum Grade {
  Unsolved,
  Solved,
  InPar,
  /** In par, and without a hint. */
  Perfect,
}

/** A board with no refill, to be cleared. */
export class Puzzles extends BoardGame {
  /** 0 until the board is laid out. */
  par: i32;
  /** Undo and restart don't take a hint back. */
  hinted: bool;
  /** How many moves START OVER took back, until another is made. Undo brings them back. */
  private setAside: i32;

  /** The swaps made so far. With the puzzle's number they are the whole game. */
  private get history(): Ints {
    return Ints.over(changetype<usize>(this) + OWN_ARRAYS_AT, MAX_MOVES);
  }

  onSwap(): void {
    this.setAside = 0;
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

  /** The first swap of a shortest solution, or `NO_CELL` at a dead end. */
  bestSwap(afresh: bool): i32 {
    if (afresh) solver.consider(this.position);
    return !afresh && solver.think() ? solver.swap : STILL_THINKING;
  }

  payForHint(): void {
    this.hinted = true;
    this.needsSaving = true;
  }

  takeBack(all: bool): bool {
    const moves = this.tally.moves;
    if (moves == 0 && (all || this.setAside == 0)) return false;
    if (all) this.tally.moves = 0;
    else this.tally.moves = moves > 0 ? moves - 1 : this.setAside;
    this.setAside = all ? moves : 0;
    this.replay();
    this.needsSaving = true;
    return true;
  }

  outcome(): Grade {
    if (!this.position.board.isEmpty) return Grade.Unsolved;
    if (this.tally.moves > this.par) return Grade.Solved;
    return this.hinted ? Grade.InPar : Grade.Perfect;
  }

  isUnderWay(): bool {
    return this.tally.moves > 0;
  }

  corner(_shownScore: i32): Text {
    return Text.levelCorner(this.level);
  }

  panel(_report: Report): Text {
    return Text.puzzlePanel(this.tally.moves, this.par);
  }

  summary(_rankAndCode: Text): Text {
    const summary = Text.puzzleSummary(
      this.level,
      this.tally.moves,
      this.par,
      this.tally.bestChain,
    );
    return this.level == LEVELS && this.isWon() ? Text.lastPuzzle(summary) : summary;
  }

  protected begin(): void {
    this.needsSaving = true;
  }

  protected transferRest(): void {
    this.hinted = codec.u8(i32(this.hinted), 1) == 1;
    this.tally.moves = this.transferSwaps(this.tally.moves);
    const hasSetAside = codec.reading ? this.tally.moves == 0 && codec.has(1) : this.setAside > 0;
    if (hasSetAside) this.setAside = this.transferSwaps(this.setAside);
  }

  private transferSwaps(count: i32): i32 {
    const history = this.history;
    count = codec.u8(count, MAX_MOVES);
    for (let index = 0; index < count; index++) {
      history[index] = codec.u16(history[index], 2 * DOWNWARD - 1);
    }
    return count;
  }

  /** Rebuilds the board from the history, which ends at anything that is no move. */
  private replay(): void {
    const position = this.position;
    const tally = this.tally;
    const count = tally.moves;
    this.par = layOut(position.board, this.level);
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
  game.levels = LEVELS;
  game.position.refills = false;
  return game;
}
