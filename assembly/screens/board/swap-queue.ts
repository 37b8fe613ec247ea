import { Text } from "../../../build/generated/text";
import { Bytes } from "../../core/arrays";
import { single } from "../../core/memory";
import { banner } from "./banner";
import { motion } from "./motion";

export const QUEUE_CAPACITY: i32 = 3;

const froms = Bytes.over(memory.data(QUEUE_CAPACITY + 1), QUEUE_CAPACITY + 1);
const tos = Bytes.over(memory.data(QUEUE_CAPACITY + 1), QUEUE_CAPACITY + 1);

/** The swaps that wait for the board to be at rest, oldest first. */
@unmanaged
class SwapQueue {
  count: i32;

  from(index: i32): i32 {
    return froms[index];
  }

  to(index: i32): i32 {
    return tos[index];
  }

  add(from: i32, to: i32): void {
    if (this.count == QUEUE_CAPACITY) banner.refuse(Text.QUEUE_FULL);
    else {
      froms[this.count] = from;
      tos[this.count++] = to;
    }
  }

  remove(index: i32): void {
    memory.copy(froms.address + index, froms.address + index + 1, QUEUE_CAPACITY - index);
    memory.copy(tos.address + index, tos.address + index + 1, QUEUE_CAPACITY - index);
    this.count--;
  }

  /** Refuses those whose pieces the motion moves or removes. */
  dropDisturbed(): void {
    for (let index = this.count - 1; index >= 0; index--) {
      if (!motion.disturbs(froms[index]) && !motion.disturbs(tos[index])) continue;
      this.remove(index);
      banner.refuse(Text.PIECES_MOVED);
    }
  }
}

export const waitingSwaps = single<SwapQueue>();
