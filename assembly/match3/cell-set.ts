import { isIndex } from "../core/numbers";
import { NO_CELL } from "./cell";

export const CELL_SET_SIZE: i32 = 64;
const CAPACITY: i32 = CELL_SET_SIZE * 8;

/** A set of visible cells, or of swaps, as one 16-bit mask a row. */
@unmanaged
export class CellSet {
  clear(): void {
    memory.fill(changetype<usize>(this), 0, CELL_SET_SIZE);
  }

  copy(other: CellSet): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), CELL_SET_SIZE);
  }

  has(cell: i32): bool {
    assert(isIndex(cell, CAPACITY));
    return ((load<u8>(changetype<usize>(this) + (cell >> 3)) >> (<u8>(cell & 7))) & 1) != 0;
  }

  add(cell: i32): void {
    this.addRow(cell >> 4, 1 << (cell & 15));
  }

  /** Adds the columns in `mask`. An empty mask may name a row that doesn't exist. */
  addRow(row: i32, mask: i32): void {
    if (mask == 0) return;
    assert(<u32>row < (<u32>CAPACITY) >> 4);
    const at = changetype<usize>(this) + (row << 1);
    store<u16>(at, load<u16>(at) | mask);
  }

  /** The first member after `cell`, row by row, or `NO_CELL`. */
  after(cell: i32): i32 {
    for (cell++; cell < CAPACITY; cell = (cell | 63) + 1) {
      const rest = load<u64>(changetype<usize>(this) + ((cell >> 6) << 3)) >> cell;
      if (rest != 0) return cell + <i32>ctz(rest);
    }
    return NO_CELL;
  }

  get first(): i32 {
    return this.after(NO_CELL);
  }

  get count(): i32 {
    let count = 0;
    for (let offset = 0; offset < CELL_SET_SIZE; offset += 8) {
      count += <i32>popcnt(load<u64>(changetype<usize>(this) + offset));
    }
    return count;
  }
}
