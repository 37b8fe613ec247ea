import { codec } from "../../core/codec";
import { Figure, figures } from "../../core/figures";
import { MAX_SCORE } from "../../core/game";
import { fresh } from "../../core/memory";
import { BoardGame } from "../../match3/board-game";
import { lines } from "../../match3/lines";
import { cascade } from "../../match3/machine";

const SIDE: i32 = 10;
const HIDDEN_ROWS: i32 = 10;
const MULTIPLIER: i32 = 5;

/** Jewels Endless: no clock and no end, only a count of lines. */
export class Jewels extends BoardGame {
  linesCleared: u32;

  describe(): void {
    super.describe();
    figures[Figure.Lines] = min<u32>(this.linesCleared, MAX_SCORE);
  }

  transfer(): void {
    super.transfer();
    this.linesCleared = codec.u32(this.linesCleared, u32.MAX_VALUE);
    this.bestChain = codec.u8(this.bestChain, u8.MAX_VALUE);
    this.transferBoard();
    this.transferTally();
  }

  protected matched(): void {
    super.matched();
    this.linesCleared = max(this.linesCleared, this.linesCleared + lines.count);
  }
}

export function jewels(): Jewels {
  const game = fresh<Jewels>();
  game.setUp(SIDE, SIDE, HIDDEN_ROWS);
  game.nudges = true;
  cascade.multiplier = MULTIPLIER;
  return game;
}
