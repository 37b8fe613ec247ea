import { Text } from "../../../build/generated/text";
import { codec } from "../../core/codec";
import { makeGame } from "../../core/game";
import { larger, smaller } from "../../core/numbers";
import { AtRest, BoardGame, GAUGE_FULL } from "../../match3/board-game";
import { cellAt } from "../../match3/cell";
import { Report, WhenStuck } from "../../match3/report";

const SIDE: i32 = 8;
const MAX_LEVEL: i32 = 255;
const METER_FULL: i32 = GAUGE_FULL;
const METER_PER_PIECE: i32 = 1500;
const TIMED_MULTIPLIER: i32 = 2;
const TIMED_HINT_COST: i32 = 3000;
const TIMED_HINT_FLOOR: i32 = 1000;
/** A score times this compares with one of Bejeweled's. */
const TO_BEJEWELED: i32 = 5;

/** Swapper, Normal or Timed: the bonus meter, levels and paid hints. */
export class Swapper extends BoardGame {
  meter: i32;
  hintPaid: bool;

  onSwap(): void {
    this.hintPaid = false;
  }

  onWave(report: Report): void {
    const lines = report.lines;
    this.award(report.points);
    for (let index = 0; index < lines.count; index++) {
      this.meter = smaller(this.meter + METER_PER_PIECE * (lines.at(index).length - 1), METER_FULL);
    }
  }

  atRest(): AtRest {
    if (this.meter == METER_FULL) return this.levelUp();
    return this.isTimed && this.meter == 0 ? AtRest.RanOut : AtRest.Play;
  }

  whenStuck(): WhenStuck {
    this.hintPaid = false;
    return this.isTimed ? WhenStuck.DealAgain : WhenStuck.GameOver;
  }

  spendFrame(): bool {
    if (this.meter < METER_FULL) this.meter = larger(0, this.meter - 10 - 10 * this.position.level);
    return false;
  }

  gauge(): i32 {
    return this.meter;
  }

  hintPrice(): i32 {
    if (this.hintPaid) return 0;
    return this.isTimed ? (TIMED_HINT_COST * 100) / METER_FULL : this.hintPoints;
  }

  payForHint(): void {
    if (this.hintPaid) return;
    this.hintPaid = true;
    this.needsSaving = true;
    if (!this.isTimed) this.score = larger(0, this.score - this.hintPoints);
    else this.meter = smaller(this.meter, larger(this.meter - TIMED_HINT_COST, TIMED_HINT_FLOOR));
  }

  scoreDetail(): i32 {
    return this.position.level;
  }

  panel(_report: Report): Text {
    return Text.swapperPanel(this.position.level);
  }

  summary(rankAndCode: Text): Text {
    const score = this.score;
    const tally = this.tally.summary();
    return Text.swapperSummary(
      score,
      score * TO_BEJEWELED,
      this.position.level,
      tally,
      rankAndCode,
    );
  }

  protected begin(): void {
    this.restartMeter();
  }

  protected transferRest(): void {
    const position = this.position;
    position.level = codec.u8(position.level, MAX_LEVEL);
    codec.require(position.level > 0);
    this.meter = codec.u16(this.meter, METER_FULL);
    this.hintPaid = (codec.u8(i32(this.hintPaid), u8.MAX_VALUE) & 1) != 0;
    this.transferBoard();
    this.tally.transfer();
  }

  private get isTimed(): bool {
    return this.clock.isTaken;
  }

  private get hintPoints(): i32 {
    return 2 * (this.position.level + 1);
  }

  private restartMeter(): void {
    this.meter = this.isTimed ? METER_FULL / 2 : 0;
  }

  /** A quarter of the pieces go. */
  private levelUp(): AtRest {
    const position = this.position;
    position.level = smaller(position.level + 1, MAX_LEVEL);
    this.restartMeter();
    this.hintPaid = false;
    while (position.doomed.count < (SIDE * SIDE) / 4) {
      const drawn = position.rng.below(SIDE * SIDE);
      position.doom(cellAt(drawn % SIDE, drawn / SIDE));
    }
    return AtRest.LevelUp;
  }
}

/** The small line of a high score. */
export function describeLevel(level: i32, score: i32): Text {
  return Text.swapperDetail(level, score * TO_BEJEWELED);
}

export function normal(block: usize): Swapper {
  const game = makeGame<Swapper>(block);
  game.position.setUp(SIDE, SIDE, 0, 1);
  return game;
}

export function timed(block: usize): Swapper {
  const game = normal(block);
  game.position.multiplier = TIMED_MULTIPLIER;
  game.clock.take();
  return game;
}
