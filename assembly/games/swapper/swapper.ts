import { codec } from "../../core/codec";
import { Figure, figures } from "../../core/figures";
import { gameRng } from "../../core/game";
import { fresh } from "../../core/memory";
import { clamp, larger, smaller } from "../../core/numbers";
import { BoardGame, GAUGE_FULL, Price } from "../../match3/board-game";
import { doomed, Match } from "../../match3/cascade";
import { cellAt } from "../../match3/cell";
import { lines } from "../../match3/lines";
import { cascade, Main, Report } from "../../match3/machine";

const SIDE: i32 = 8;
const MAX_LEVEL: i32 = 255;
const METER_FULL: i32 = GAUGE_FULL;
const METER_PER_PIECE: i32 = 1500;
const TIMED_HINT_COST: i32 = 3000;
const TIMED_HINT_FLOOR: i32 = 1000;

/** Swapper, Normal or Timed: the bonus meter, levels and paid hints. */
export class Swapper extends BoardGame {
  level: i32;
  meter: i32;
  hintPaid: bool;

  gauge(): i32 {
    return this.meter;
  }

  price(): Price {
    if (this.hintPaid) return Price.Free;
    return this.timed ? Price.Gauge : Price.Points;
  }

  scoreDetail(): i32 {
    return this.level;
  }

  describe(): void {
    super.describe();
    figures[Figure.Level] = this.level;
    figures[Figure.Price] = this.timed ? (TIMED_HINT_COST * 100) / METER_FULL : this.hintPoints;
  }

  transfer(): void {
    super.transfer();
    this.level = codec.u8(this.level, MAX_LEVEL);
    codec.require(this.level > 0);
    this.meter = codec.u16(this.meter, METER_FULL);
    this.hintPaid = (codec.u8(<i32>this.hintPaid, u8.MAX_VALUE) & 1) != 0;
    this.transferBoard();
    this.transferTally();
  }

  protected begin(): void {
    this.enterLevel(1);
    super.begin();
  }

  protected drain(): bool {
    if (this.meter < METER_FULL) this.meter = larger(0, this.meter - 10 - 10 * this.level);
    return false;
  }

  protected chargeForHint(): void {
    if (this.hintPaid) return;
    this.hintPaid = true;
    this.needsSaving = true;
    if (!this.timed) this.score = larger(0, this.score - this.hintPoints);
    else this.meter = smaller(this.meter, larger(this.meter - TIMED_HINT_COST, TIMED_HINT_FLOOR));
  }

  protected accepted(): void {
    super.accepted();
    this.hintPaid = false;
  }

  protected moveBegan(): void {
    super.moveBegan();
    this.priceLines();
  }

  protected matched(): void {
    super.matched();
    for (let index = 0; index < lines.count; index++) {
      this.meter = smaller(this.meter + METER_PER_PIECE * (lines.at(index).length - 1), METER_FULL);
    }
  }

  protected settle(): Report {
    if (this.meter == METER_FULL) return this.levelUp();
    if (this.timed && this.meter == 0) return this.finish(Report.TimeUp);
    return super.settle();
  }

  protected stuck(): Report {
    this.hintPaid = false;
    return this.timed ? super.stuck() : this.finish(Report.Stuck);
  }

  private get hintPoints(): i32 {
    return 2 * (this.level + 1);
  }

  private enterLevel(level: i32): void {
    this.level = clamp(level, 1, MAX_LEVEL);
    this.meter = this.timed ? METER_FULL / 2 : 0;
    this.priceLines();
  }

  private priceLines(): void {
    cascade.bonus = this.level - 1;
    cascade.multiplier = this.timed ? 2 : 1;
  }

  /** A quarter of the pieces go for no points, in place of a first wave: what follows is a chain. */
  private levelUp(): Report {
    this.enterLevel(this.level + 1);
    this.hintPaid = false;
    this.clockHeld = true;
    cascade.start();
    while (doomed.count < (SIDE * SIDE) / 4) {
      const drawn = gameRng.below(SIDE * SIDE);
      doomed.add(cellAt(drawn % SIDE, drawn / SIDE));
    }
    cascade.waves = 1;
    cascade.state = Match.ELIMINATION;
    return this.go(Main.MATCH3, Report.LevelUp);
  }
}

export function swapper(timed: bool): Swapper {
  const game = fresh<Swapper>();
  game.setUp(SIDE, SIDE, 0);
  game.timed = timed;
  return game;
}
