import { single } from "../../core/memory";
import { Board } from "../../match3/board";
import { NO_CELL } from "../../match3/cell";
import { specialFrom } from "../../match3/parts/specials";
import { NOWHERE } from "../../ui/box";
import { isGentle } from "../../ui/preferences";
import { part } from "../../ui/redraw";
import { layout } from "./layout";
import { drawMark, Mark } from "./mark-sprite";

/** One special after another glints, for the first step of every four. */
export const GLINT_STEP_FRAMES: i32 = 15;

@unmanaged
class Glint {
  /** The special that glints now, and the one that did last. Either may be `NO_CELL`. */
  private cell: i32;
  private last: i32;

  /** The board has changed. */
  restart(): void {
    this.cell = NO_CELL;
    this.last = 0;
  }

  /** Call it at each step. Returns whether the picture changes. */
  move(board: Board, age: i32, isStill: bool): bool {
    const before = this.cell;
    this.cell = NO_CELL;
    if (this.last != NO_CELL && age % (4 * GLINT_STEP_FRAMES) == 0 && isStill && !isGentle()) {
      this.cell = specialFrom(board, board.after(this.last));
      if (this.cell == NO_CELL) this.cell = specialFrom(board, 0);
      this.last = this.cell;
    }
    return this.cell != before;
  }

  draw(): void {
    const area = this.cell != NO_CELL ? layout.cellBox(this.cell) : NOWHERE;
    if (part(0, area)) drawMark(Mark.Glint, area.x + 4, area.y + 4);
  }
}

export const glint = single<Glint>();
