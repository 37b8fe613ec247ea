import { inside, reset } from "../core/memory";
import { BoardGame } from "./board-game";
import { Machine, MACHINE_SIZE } from "./machine";
import { Report } from "./report";
import { QUEUE_SIZE, SwapQueue } from "./swap-queue";

/** Three, two, one: each for this long. */
const COUNT_FRAMES: i32 = 30;

/** What a frame of the clock came to. */
export const enum Tick {
  Nothing,
  /** The count-in has come to its next `count`. */
  Count,
  /** A figure of the game has changed. */
  Figure,
}

const QUEUE_AT: i32 = <i32>offsetof<Driver>();
const MACHINE_AT: i32 = QUEUE_AT + QUEUE_SIZE;
export const DRIVER_SIZE: i32 = MACHINE_AT + MACHINE_SIZE;

/**
 * Plays a game in time, with no screen: it owns the machine, the swaps that wait, and the running of
 * the clock. Whoever shows the game says when a frame has passed, and when it wants the next step.
 */
@unmanaged
export class Driver {
  /** Frames left of the count-in. */
  private countIn: i32;
  private paused: bool;
  private game: BoardGame;

  get machine(): Machine {
    return inside<Driver, Machine>(this, MACHINE_AT);
  }

  get waiting(): SwapQueue {
    return inside<Driver, SwapQueue>(this, QUEUE_AT);
  }

  get isPaused(): bool {
    return this.paused;
  }

  /** Three, two, one, and 0 for go. */
  get count(): i32 {
    return this.countIn / COUNT_FRAMES;
  }

  /** Whether nothing but a clock will change until the player acts. */
  get isIdle(): bool {
    return this.machine.isResting && this.waiting.count == 0;
  }

  run(game: BoardGame): void {
    reset<Driver>(this);
    this.game = game;
    this.waiting.clear();
    this.machine.run(game);
  }

  /** Has the clock wait for a count, which a first swap cuts short. */
  startCountIn(): void {
    this.countIn = 3 * COUNT_FRAMES + 1;
  }

  /** Returns false if there is no clock to stop. */
  pause(): bool {
    return (this.paused = this.game.clock.isTaken && !this.game.over);
  }

  resume(): void {
    this.paused = false;
  }

  /** One sixtieth of a second has passed. */
  tick(): Tick {
    if (this.paused) return Tick.Nothing;
    if (this.waiting.count > 0) this.countIn = 0;
    if (this.countIn > 0) return --this.countIn % COUNT_FRAMES == 0 ? Tick.Count : Tick.Nothing;
    return this.machine.tick() ? Tick.Figure : Tick.Nothing;
  }

  /** The next step. At rest, that is the first of the oldest swap that waits. */
  advance(): Report {
    const machine = this.machine;
    const waiting = this.waiting;
    if (machine.isResting && waiting.count > 0) {
      machine.select(waiting.from(0));
      machine.select(waiting.to(0));
      waiting.remove(0);
    }
    return machine.advance();
  }
}
