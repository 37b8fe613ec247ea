import { cellAt, columnOf, MAX_SIDE, NO_CELL, ROW, rowOf } from "./cell";
import { EMPTY, isFixture, kindOf } from "./piece";

/** Cells on each side of row 0: the tallest board or stack of hidden rows, and an empty margin. */
const HALF: i32 = (MAX_SIDE + 2) * ROW;
/** Where in a board its top left visible cell is. */
const CELL_ZERO: i32 = 3 * 4 + HALF;
export const BOARD_SIZE: i32 = CELL_ZERO + HALF;

/** A grid of pieces. Its cells follow its three fields in a block of `BOARD_SIZE` bytes. */
@unmanaged
export class Board {
  [key: number]: i32;

  width: i32;
  height: i32;
  /** Rows above the visible ones, which feed them but never form lines or moves. */
  hidden: i32;

  /** The address of the top left visible cell. */
  get cells(): usize {
    return changetype<usize>(this) + CELL_ZERO;
  }

  /** Gives the board its size and empties it. */
  resize(width: i32, height: i32, hidden: i32): void {
    assert(width <= MAX_SIDE && height <= MAX_SIDE && hidden <= MAX_SIDE);
    memory.fill(changetype<usize>(this), <u8>EMPTY, BOARD_SIZE);
    this.width = width;
    this.height = height;
    this.hidden = hidden;
  }

  @inline
  @operator("[]")
  get(cell: i32): i32 {
    assert(cell >= -HALF && cell < HALF);
    return load<u8>(changetype<usize>(this) + cell, CELL_ZERO);
  }

  @inline
  @operator("[]=")
  set(cell: i32, piece: i32): void {
    assert(columnOf(cell) < this.width && rowOf(cell) < this.height && rowOf(cell) >= -this.hidden);
    store<u8>(changetype<usize>(this) + cell, piece, CELL_ZERO);
  }

  @inline
  kindAt(cell: i32): i32 {
    return kindOf(this[cell]);
  }

  swap(a: i32, b: i32): void {
    const piece = this[a];
    this[a] = this[b];
    this[b] = piece;
  }

  /** The cell after `cell`, row by row, or `NO_CELL` after the last. */
  after(cell: i32): i32 {
    if (columnOf(++cell) < this.width) return cell;
    cell += ROW - this.width;
    return cell < cellAt(0, this.height) ? cell : NO_CELL;
  }

  clearAllButFixtures(): void {
    for (let at = this.cells - HALF; at < this.cells + HALF; at++) {
      if (!isFixture(load<u8>(at))) store<u8>(at, EMPTY);
    }
  }

  /** Fixtures aside. Pieces rest on the floor, so the bottom row tells. */
  get isEmpty(): bool {
    for (let cell = cellAt(0, this.height - 1); cell != NO_CELL; cell = this.after(cell)) {
      if (this[cell] != EMPTY && !isFixture(this[cell])) return false;
    }
    return true;
  }
}
