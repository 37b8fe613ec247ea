import { Text } from "../../../build/generated/text";
import { codec } from "../../core/codec";
import { makeGame, MAX_SCORE } from "../../core/game";
import { BoardGame } from "../../match3/board-game";
import { Report } from "../../match3/report";

const SIDE: i32 = 10;
const HIDDEN_ROWS: i32 = 10;
const MULTIPLIER: i32 = 5;

/** Jewels Endless: no clock and no end, only a count of lines. */
export class Endless extends BoardGame {
  linesCleared: u32;

  onWave(report: Report): void {
    this.award(report.points);
    // It stops counting rather than wrap round.
    this.linesCleared = max(this.linesCleared, this.linesCleared + report.lines.count);
  }

  panel(report: Report): Text {
    const lines = min<u32>(this.linesCleared, MAX_SCORE);
    return Text.endlessPanel(lines, report.choices, this.tally.bestChain);
  }

  protected transferRest(): void {
    const tally = this.tally;
    this.linesCleared = codec.u32(this.linesCleared, u32.MAX_VALUE);
    tally.bestChain = codec.u8(tally.bestChain, u8.MAX_VALUE);
    this.transferBoard();
    tally.transfer();
  }
}

export function endless(block: usize): Endless {
  const game = makeGame<Endless>(block);
  game.position.setUp(SIDE, SIDE, HIDDEN_ROWS, MULTIPLIER);
  game.hintsWhenIdle = true;
  return game;
}
