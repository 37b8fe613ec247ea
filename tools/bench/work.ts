import type { Console } from "../console/console.ts";

/** Collects the work of frames on a metered cart: instructions executed plus pixels passed. */
export class Work {
  frames = 0;
  total = 0;
  worst = 0;
  worstAt = "";
  /** That of `start`, which is no frame. */
  atStart = 0;
  /** What the frames now being counted are of. */
  label = "";

  get mean(): number {
    return Math.round(this.total / this.frames);
  }

  /** Counts what a console has done since it was last asked, as one frame. */
  readonly count = (console: Console): void => {
    const counter = console.exports.instructions as WebAssembly.Global;
    const work = (counter.value as number) + console.drawing.pixels;
    counter.value = console.drawing.pixels = 0;
    if (console.frame === 0) {
      this.atStart = work;
      return;
    }
    this.frames++;
    this.total += work;
    if (work > this.worst) [this.worst, this.worstAt] = [work, this.label];
  };
}
