import { Bytes } from "../core/arrays";
import { bytesInside } from "../core/memory";
import { Report } from "./report";

export const QUEUE_CAPACITY: i32 = 3;

const CELLS_AT: i32 = <i32>offsetof<SwapQueue>();
/** Two for each swap, and room to close up over the last. */
const CELLS: i32 = 2 * (QUEUE_CAPACITY + 1);
export const QUEUE_SIZE: i32 = CELLS_AT + CELLS;

/** The swaps that wait for the board to be at rest, oldest first. */
@unmanaged
export class SwapQueue {
  count: i32;

  private get cells(): Bytes {
    return bytesInside<SwapQueue>(this, CELLS_AT, CELLS);
  }

  from(index: i32): i32 {
    return this.cells[2 * index];
  }

  to(index: i32): i32 {
    return this.cells[2 * index + 1];
  }

  /** Returns false if it is full. */
  add(from: i32, to: i32): bool {
    if (this.count == QUEUE_CAPACITY) return false;
    const at = 2 * this.count++;
    this.cells[at] = from;
    this.cells[at + 1] = to;
    return true;
  }

  remove(index: i32): void {
    const swap = this.cells.address + 2 * index;
    memory.copy(swap, swap + 2, 2 * (QUEUE_CAPACITY - index));
    this.count--;
  }

  clear(): void {
    this.count = 0;
  }

  /** Drops those whose pieces a step has moved or removed. Returns whether there were any. */
  dropDisturbed(report: Report): bool {
    const before = this.count;
    for (let index = before - 1; index >= 0; index--) {
      if (report.disturbs(this.from(index)) || report.disturbs(this.to(index))) this.remove(index);
    }
    return this.count < before;
  }
}
