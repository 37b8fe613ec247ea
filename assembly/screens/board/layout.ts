import { single } from "../../core/memory";
import { Board } from "../../match3/board";
import { cellAt, columnOf, NO_CELL, rowOf } from "../../match3/cell";
import { Box, box } from "../../ui/box";
import { Style } from "../../ui/font";
import { LARGE_CELL, SMALL_CELL } from "../../ui/pieces";
import { TITLE_BAR } from "../../ui/screen";

/** The most pixels a board may take each way on the full screen. */
const ROOM: i32 = 130;

/** Where the board and its panel are. The two views of a game differ in this alone. */
@unmanaged
class Layout {
  /** The side of a cell. */
  size: i32;
  cells: Box;
  frame: Box;
  panel: Box;
  /** The panel's first figure, which flashes when time is low. */
  head: Box;
  /** Upright on the full screen, lying down on the LCD. */
  gauge: Box;
  message: Box;
  messageStyle: i32;
  verdict: Box;
  prompt: Box;

  arrange(board: Board, onLcd: bool): void {
    const side = max(board.width, board.height);
    const size = onLcd ? SMALL_CELL : min(ROOM / side, LARGE_CELL);
    this.size = size;
    this.cells = box(2, onLcd ? 2 : 15, board.width * size, board.height * size);
    this.frame = this.cells.inset(-2, -2);
    const left = this.frame.right;
    this.message = onLcd ? box(left, 0, 160 - left, 11) : TITLE_BAR.column(0, 114);
    this.messageStyle = onLcd ? 0 : Style.Large;
    this.verdict = this.cells.inset(8, (this.cells.height >> 1) - 14);
    if (onLcd) {
      this.panel = box(left, 0, 160 - left, 100);
      this.head = box(left + 2, 38, 56, 20);
      this.gauge = box(left + 3, 70, 54, 12);
      this.prompt = box(left, 37, 160 - left, 53);
    } else {
      this.panel = box(left, 13, 160 - left, 132);
      this.head = box(left + 1, 13, 159 - left, 20);
      this.gauge = box(left + 6, 36, 149 - left, 90);
      this.prompt = box(0, 0, 160, 14);
    }
  }

  cellBox(cell: i32): Box {
    const size = this.size;
    return box(this.cells.x + columnOf(cell) * size, this.cells.y + rowOf(cell) * size, size, size);
  }

  pairBox(first: i32, second: i32): Box {
    return this.cellBox(first).union(this.cellBox(second));
  }

  /** The cell at a point, or `NO_CELL`. */
  cellUnder(x: i32, y: i32): i32 {
    if (!this.cells.contains(x, y)) return NO_CELL;
    return cellAt((x - this.cells.x) / this.size, (y - this.cells.y) / this.size);
  }
}

export const layout = single<Layout>();
