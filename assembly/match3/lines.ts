import { inside } from "../core/memory";
import { isIndex } from "../core/numbers";
import { Board } from "./board";
import { cellAt, MAX_SIDE, ROW } from "./cell";
import { CELL_SET_SIZE, CellSet } from "./cell-set";

const MAX_LINES: i32 = 2 * MAX_SIDE * (MAX_SIDE / 3);

/** A longest run of three or more equal pieces. */
@unmanaged
export class Line {
  /** Its left or top cell. */
  start: i32;
  /** From one cell to the next: 1 along a row, `ROW` down a column. */
  step: i32;
  length: i32;
  /** Filled in when the line is scored. */
  points: i32;

  cell(index: i32): i32 {
    return this.start + index * this.step;
  }

  get middle(): i32 {
    return this.cell(this.length >> 1);
  }
}

const CELLS_AT: i32 = <i32>offsetof<Lines>();
const CROSSINGS_AT: i32 = CELLS_AT + CELL_SET_SIZE;
const LIST_AT: i32 = CROSSINGS_AT + CELL_SET_SIZE;
export const LINES_SIZE: i32 = LIST_AT + MAX_LINES * <i32>offsetof<Line>();

/** Matching: the lines found on a board, rows first and then columns, each once. */
@unmanaged
export class Lines {
  count: i32;
  /** The length of the longest, or 0. */
  longest: i32;

  /** Every cell of every line. */
  get cells(): CellSet {
    return inside<Lines, CellSet>(this, CELLS_AT);
  }

  /** The cells where two lines cross. */
  get crossings(): CellSet {
    return inside<Lines, CellSet>(this, CROSSINGS_AT);
  }

  at(index: i32): Line {
    assert(isIndex(index, this.count) && index < MAX_LINES);
    return inside<Lines, Line>(this, LIST_AT + index * <i32>offsetof<Line>());
  }

  clear(): void {
    memory.fill(changetype<usize>(this), 0, LIST_AT);
  }

  /** Returns how many lines stand on the visible board. */
  find(board: Board): i32 {
    return this.findInTracks(board, 0, board.height + board.width);
  }

  /** Looks only in some tracks. The rows are numbered first, and then the columns. */
  findInTracks(board: Board, first: i32, end: i32): i32 {
    this.clear();
    for (let track = first; track < end; track++) {
      if (track < board.height) this.scan(board, cellAt(0, track), 1, board.width);
      else this.scan(board, track - board.height, ROW, board.height);
    }
    return this.count;
  }

  private scan(board: Board, cell: i32, step: i32, length: i32): void {
    const lastStart = cell + (length - 3) * step;
    while (cell <= lastStart) {
      const second = cell + step;
      const third = second + step;
      const kind = board.kindAt(second);
      // Unless the second and third agree, no line starts at the first cell or at the second.
      if (kind != board.kindAt(third) || kind == 0) cell = third;
      else if (kind != board.kindAt(cell)) cell = second;
      else cell = this.record(board, cell, step, kind);
    }
  }

  /** Lists the line that starts at `cell`, and returns the cell beyond it. */
  private record(board: Board, cell: i32, step: i32, kind: i32): i32 {
    const line = this.at(this.count++);
    line.start = cell;
    line.step = step;
    for (line.length = 0; board.kindAt(cell) == kind; cell += step) {
      if (this.cells.has(cell)) this.crossings.add(cell);
      this.cells.add(cell);
      line.length++;
    }
    if (line.length > this.longest) this.longest = line.length;
    return cell;
  }
}
