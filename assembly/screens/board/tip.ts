import { Text } from "../../../build/generated/text";
import { single } from "../../core/memory";
import { item } from "../../core/texts";
import { Board } from "../../match3/board";
import { NO_CELL } from "../../match3/cell";
import { Special, specialOf } from "../../match3/piece";
import { Taught } from "../play-screen";
import { drawPrompt } from "./prompt";

const TIP_FRAMES: i32 = 6 * 60;

/** Says what a special does, the first time that one stands on a board. Play goes on meanwhile. */
@unmanaged
class Tip {
  framesLeft: i32;
  private piece: i32;

  /** Starts on a special that has not been taught. Returns what has been, with it. */
  introduce(board: Board, taught: Taught): Taught {
    for (let cell = 0; cell != NO_CELL && this.framesLeft == 0; cell = board.after(cell)) {
      const number = numberOf(board[cell]);
      if (number < 0 || taught & (Taught.Bomb << number)) continue;
      this.piece = board[cell];
      this.framesLeft = TIP_FRAMES;
      taught |= Taught.Bomb << number;
    }
    return taught;
  }

  draw(): void {
    drawPrompt(item(Text.SPECIAL_TIPS, numberOf(this.piece)), this.piece);
  }
}

/** Bomb, beam and prism count from 0. */
function numberOf(piece: i32): i32 {
  return specialOf(piece) / Special.Bomb - 1;
}

export const tip = single<Tip>();
