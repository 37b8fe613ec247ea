import { single } from "../../core/memory";
import { clamp } from "../../core/numbers";
import { columnOf, firstOf, NO_CELL, rowOf, secondOf } from "../../match3/cell";
import { computer, Strength } from "../../match3/computer";
import { Position } from "../../match3/position";
import { cursor } from "./cursor";

const STEP_FRAMES: i32 = 6;
const SELECT_FRAMES: i32 = 18;

/** The computer's hand: it thinks, then works the cursor as a person would. */
@unmanaged
class Robot {
  private started: bool;
  private swap: i32;
  private wait: i32;

  /** Call it on every frame in which the board is still and it is the computer's turn. */
  play(position: Position, strength: Strength): void {
    if (!this.started) {
      this.started = true;
      this.swap = NO_CELL;
      this.wait = SELECT_FRAMES;
      computer.consider(position, strength);
    } else if (this.swap == NO_CELL) this.swap = computer.think();
    else if (--this.wait <= 0) this.act();
  }

  private act(): void {
    cursor.isHidden = false;
    const target = firstOf(this.swap);
    if (cursor.cell != target) {
      const dx = clamp(columnOf(target) - columnOf(cursor.cell), -1, 1);
      cursor.step(dx, dx != 0 ? 0 : clamp(rowOf(target) - rowOf(cursor.cell), -1, 1));
      this.wait = STEP_FRAMES;
    } else if (!cursor.selected) {
      cursor.select(true);
      this.wait = SELECT_FRAMES;
    } else {
      cursor.swapWith(secondOf(this.swap));
      this.started = false;
    }
  }
}

export const robot = single<Robot>();
