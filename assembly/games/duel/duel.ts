import { codec } from "../../core/codec";
import { Figure, figures } from "../../core/figures";
import { MAX_SCORE } from "../../core/game";
import { fresh } from "../../core/memory";
import { smaller } from "../../core/numbers";
import { BoardGame } from "../../match3/board-game";
import { LONG_LINE } from "../../match3/computer";
import { lines } from "../../match3/lines";
import { Report } from "../../match3/machine";

const SIDE: i32 = 8;
const MOVES_EACH: i32 = 15;

/** Who plays the second side. The first three are the computer's `Strength`s. */
export const enum Opponent {
  Easy,
  Medium,
  Hard,
  SamePad,
  SecondPad,
}

/** Added to the `Opponent` in the game's option when the second side starts. */
export const SECOND_STARTS: i32 = 8;

export const enum Outcome {
  ComputerWins,
  PersonWins,
  SecondWins,
  FirstWins,
  Draw,
}

/** Two sides take turns on one board. `score` is side 0's. */
export class Duel extends BoardGame {
  rivalScore: i32;
  /** Turns finished, by both sides together. An extra move doesn't finish one. */
  turns: i32;
  private earnedExtra: bool;

  get opponent(): Opponent {
    return this.option & (SECOND_STARTS - 1);
  }

  get isAgainstComputer(): bool {
    return this.opponent <= Opponent.Hard;
  }

  /** The side to move, 0 or 1. */
  get side(): i32 {
    return (this.starter + this.turns) & 1;
  }

  scoreOf(side: i32): i32 {
    return side == 0 ? this.score : this.rivalScore;
  }

  movesLeft(side: i32): i32 {
    return MOVES_EACH - ((this.turns + i32(side == this.starter)) >> 1);
  }

  outcome(): i32 {
    if (this.score == this.rivalScore) return Outcome.Draw;
    const secondWins = this.isAgainstComputer ? Outcome.ComputerWins : Outcome.SecondWins;
    return secondWins + i32(this.score > this.rivalScore);
  }

  nextOption(): i32 {
    return this.option ^ SECOND_STARTS;
  }

  describe(): void {
    super.describe();
    figures[Figure.Rival] = this.rivalScore;
  }

  transfer(): void {
    super.transfer();
    this.rivalScore = codec.u32(this.rivalScore, MAX_SCORE);
    this.option = codec.u8(this.option, SECOND_STARTS + Opponent.SecondPad);
    codec.require(this.opponent <= Opponent.SecondPad);
    this.turns = codec.u8(this.turns, 2 * MOVES_EACH - 1);
    this.transferBoard();
    this.transferTally();
  }

  protected award(points: i32): void {
    if (this.side == 0) super.award(points);
    else this.rivalScore = smaller(this.rivalScore + points, MAX_SCORE);
  }

  protected moveBegan(): void {
    super.moveBegan();
    this.earnedExtra = false;
  }

  protected matched(): void {
    super.matched();
    if (lines.longest >= LONG_LINE) this.earnedExtra = true;
  }

  protected settle(): Report {
    if (this.moving) {
      if (this.earnedExtra) return Report.ExtraMove;
      this.turns++;
    }
    return this.turns == 2 * MOVES_EACH ? this.finish(Report.Over) : super.settle();
  }

  private get starter(): i32 {
    return i32(this.option >= SECOND_STARTS);
  }
}

export function duel(): Duel {
  const game = fresh<Duel>();
  game.setUp(SIDE, SIDE, 0);
  return game;
}
