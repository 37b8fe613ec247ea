import { Text } from "../../../build/generated/text";
import { codec } from "../../core/codec";
import { addPoints } from "../../core/game";
import { clamp, larger, smaller } from "../../core/numbers";

const RECORD_BYTES: i32 = 6;

/** The figures of a game's closing summary. */
@unmanaged
export class Tally {
  moves: i32;
  bestChain: i32;
  bestMove: i32;
  private movePoints: i32;

  countMove(): void {
    this.moves = smaller(this.moves + 1, u16.MAX_VALUE);
  }

  /** The waves that follow are one move's. */
  startWaves(): void {
    this.movePoints = 0;
  }

  countWave(points: i32, chain: i32): void {
    this.movePoints = addPoints(this.movePoints, points);
    this.bestMove = larger(this.bestMove, this.movePoints);
    this.bestChain = clamp(chain, this.bestChain, u8.MAX_VALUE);
  }

  summary(): Text {
    return Text.tally(this.moves, this.bestChain, this.bestMove);
  }

  /** The tally ends a record, and a record may lack it. */
  transfer(): void {
    if (!codec.has(RECORD_BYTES)) return;
    this.moves = codec.u16(this.moves, u16.MAX_VALUE);
    this.bestChain = larger(this.bestChain, codec.u8(this.bestChain, u8.MAX_VALUE));
    this.bestMove = codec.field(this.bestMove, 24, u32.MAX_VALUE);
  }
}
