import { Text } from "../../../build/generated/text";
import { codec } from "../../core/codec";
import { addPoints, makeGame, MAX_SCORE, NO_COUNTER } from "../../core/game";
import { AtRest, BoardGame } from "../../match3/board-game";
import { LONG_LINE } from "../../match3/computer";
import { Report } from "../../match3/report";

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

export const STRENGTHS: i32 = Opponent.Hard + 1;

/** Added to the `Opponent` in the game's variant when the second side starts. */
export const SECOND_STARTS: i32 = 8;

export const enum Outcome {
  ComputerWins,
  PersonWins,
  SecondWins,
  FirstWins,
  Draw,
  Unfinished,
}

/** Two sides take turns on one board. `score` is side 0's, and the limit counts both sides' turns. */
export class Duel extends BoardGame {
  rivalScore: i32;
  private earnedExtra: bool;

  get opponent(): Opponent {
    return this.variant & (SECOND_STARTS - 1);
  }

  get isAgainstComputer(): bool {
    return this.opponent <= Opponent.Hard;
  }

  /** The side to move, 0 or 1. */
  get side(): i32 {
    return (this.starter + this.limit.used) & 1;
  }

  scoreOf(side: i32): i32 {
    return side == 0 ? this.score : this.rivalScore;
  }

  movesLeft(side: i32): i32 {
    return MOVES_EACH - ((this.limit.used + i32(side == this.starter)) >> 1);
  }

  onFirstWave(): void {
    this.earnedExtra = false;
  }

  onWave(report: Report): void {
    if (this.side == 0) this.award(report.points);
    else this.rivalScore = addPoints(this.rivalScore, report.points);
    if (report.lines.longest >= LONG_LINE) this.earnedExtra = true;
  }

  atRest(): AtRest {
    if (this.position.moving) {
      if (this.earnedExtra) return AtRest.ExtraMove;
      this.limit.useOne();
    }
    return this.limit.isReached ? AtRest.Over : AtRest.Play;
  }

  outcome(): i32 {
    if (!this.limit.isReached) return Outcome.Unfinished;
    if (this.score == this.rivalScore) return Outcome.Draw;
    const firstWins = this.score > this.rivalScore;
    if (this.isAgainstComputer) return firstWins ? Outcome.PersonWins : Outcome.ComputerWins;
    return firstWins ? Outcome.FirstWins : Outcome.SecondWins;
  }

  isWon(): bool {
    const outcome = this.outcome();
    return outcome != Outcome.ComputerWins && outcome != Outcome.Unfinished;
  }

  /** Wins and then losses, for each strength of the computer. */
  counter(): i32 {
    const outcome = this.outcome();
    if (outcome != Outcome.PersonWins && outcome != Outcome.ComputerWins) return NO_COUNTER;
    return 2 * this.opponent + i32(outcome == Outcome.ComputerWins);
  }

  nextVariant(): i32 {
    return this.variant ^ SECOND_STARTS;
  }

  corner(_shownScore: i32): Text {
    return Text.NOTHING;
  }

  summary(_rankAndCode: Text): Text {
    if (this.isAgainstComputer) return Text.cpuSummary(this.score, this.rivalScore, this.deal);
    return Text.friendsSummary(this.score, this.rivalScore, this.deal);
  }

  protected transferRest(): void {
    this.rivalScore = codec.u32(this.rivalScore, MAX_SCORE);
    this.variant = codec.u8(this.variant, SECOND_STARTS + Opponent.SecondPad);
    codec.require(this.opponent <= Opponent.SecondPad);
    this.limit.transfer();
    this.transferBoard();
    this.tally.transfer();
  }

  private get starter(): i32 {
    return i32(this.variant >= SECOND_STARTS);
  }
}

export function duel(block: usize): Duel {
  const game = makeGame<Duel>(block);
  game.position.setUp(SIDE, SIDE, 0, 1);
  game.limit.take(2 * MOVES_EACH);
  return game;
}
