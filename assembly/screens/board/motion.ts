import { reset, single } from "../../core/memory";
import { larger, smaller } from "../../core/numbers";
import { cellAt, columnOf, NO_CELL, rowOf } from "../../match3/cell";
import { Box, NOWHERE } from "../../ui/box";
import { animationSpeed } from "../../ui/preferences";
import { driver, shownPosition } from "./in-play";
import { layout } from "./layout";
import { isBig, reachOf } from "./wave";

export const enum Effect {
  None,
  /** Nothing moves, for a message to be read. */
  Wait,
  /** Two pieces slide into each other's cells, and stay. */
  Swap,
  /** As `Swap`, but one half of a swap that goes nowhere. */
  Bounce,
  /** The doomed pieces go. */
  Clear,
  Fall,
  /** The whole board fades out, or in. */
  Vanish,
  Appear,
}

/** Time is counted in quarter frames at normal speed, so that other speeds are whole numbers too. */
const TICKS: i32 = 4;
export const SWAP_FRAMES: i32 = 6;
/** Falling one cell takes this many ticks; `n` cells take √n times as long. */
const FALL_TICKS: i32 = 21;
/** While the player has something waiting, it all runs this many times as fast. */
const HASTE: i32 = 4;
const BOUNCE_FRAMES: i32 = 3;
/** `progress` runs from 0 to this. */
export const WHOLE: i32 = 64;

/** The animation of the engine's last step. The board already holds that step's result. */
@unmanaged
class Motion {
  effect: Effect;
  /** Negative while the effect waits to start. */
  time: i32;
  /** Around everything that moves. */
  area: Box;
  shakes: bool;
  /** The cells of a swap. */
  first: i32;
  second: i32;
  private duration: i32;

  begin(): void {
    reset<Motion>(this);
    this.duration = 1;
  }

  get isBusy(): bool {
    return this.effect != Effect.None;
  }

  get fadesBoard(): bool {
    return this.effect == Effect.Vanish || this.effect == Effect.Appear;
  }

  get progress(): i32 {
    return (larger(this.time, 0) * WHOLE) / this.duration;
  }

  /** How many pixels falling pieces have come down. */
  get fallen(): i32 {
    return (this.time * this.time * layout.size) / (FALL_TICKS * FALL_TICKS);
  }

  /** Starts an effect on the whole board, one frame in so that it shows at once. */
  start(effect: Effect, frames: i32): void {
    this.effect = effect;
    this.time = animationSpeed();
    this.duration = frames * TICKS + 1;
    this.area = effect == Effect.Wait ? NOWHERE : layout.cells;
  }

  /** Has the effect wait before it starts. */
  delay(frames: i32): void {
    this.time = -frames * TICKS;
  }

  startSwap(effect: Effect, first: i32, second: i32): void {
    this.start(effect, SWAP_FRAMES);
    this.first = first;
    this.second = second;
    this.area = layout.pairBox(first, second);
  }

  startClear(frames: i32): void {
    const position = shownPosition();
    this.start(Effect.Clear, frames);
    this.shakes = isBig(position);
    if (this.shakes || position.spent.first != NO_CELL) return;
    this.enclose();
    this.area = this.area.inset(-reachOf(position), -reachOf(position)).overlap(layout.cells);
  }

  startFall(): void {
    this.start(Effect.Fall, 0);
    const longest = this.enclose();
    while (this.duration * this.duration < longest * FALL_TICKS * FALL_TICKS) this.duration++;
    this.duration += BOUNCE_FRAMES * TICKS - 2;
  }

  /** Moves on a frame. Returns true if the effect has just run out; `stop` it then. */
  advance(inHaste: bool): bool {
    this.time = smaller(this.time + animationSpeed() * (inHaste ? HASTE : 1), this.duration);
    return this.time == this.duration;
  }

  stop(): void {
    this.effect = Effect.None;
    this.area = NOWHERE;
    this.shakes = false;
  }

  /** Whether this effect moves or removes the piece in a cell. */
  disturbs(cell: i32): bool {
    return this.isBusy && driver.machine.report.disturbs(cell);
  }

  /** Narrows `area` to the disturbed cells and what falls into them. Returns the longest drop. */
  private enclose(): i32 {
    const falling = this.effect == Effect.Fall;
    const position = shownPosition();
    const drops = driver.machine.report.drops;
    let columns = 0;
    let rows = 0;
    let longest = 0;
    for (let cell = 0; cell != NO_CELL; cell = position.board.after(cell)) {
      if (!(falling ? drops[cell] > 0 : position.doomed.has(cell))) continue;
      columns |= 1 << columnOf(cell);
      rows |= 1 << rowOf(cell);
      longest = larger(longest, drops[cell]);
    }
    this.area = NOWHERE;
    if (rows == 0) return 0;
    const topLeft = cellAt(ctz(columns), falling ? 0 : ctz(rows));
    const bottomRight = cellAt(31 - clz(columns), 31 - clz(rows));
    this.area = layout.cellBox(topLeft).union(layout.cellBox(bottomRight));
    return longest;
  }
}

export const motion = single<Motion>();
