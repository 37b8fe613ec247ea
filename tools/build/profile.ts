import { Button, Console } from "../console/console.ts";
import { straightRuns } from "../lib/instructions.ts";
import { Random } from "../lib/random.ts";
import { assemble, withFields } from "../lib/wat.ts";

/** So many rows of the first menu are tried, each with so many of the second. */
const ROWS = 4;
const EPISODES = ROWS * ROWS;
const PRESSES = 150;
const IDLE_FRAMES = 400;

/** Cold code runs at most this often a frame: on average when idle, and in its busiest frame. */
const MOST_IDLE_RUNS = 0.04;
const MOST_PEAK_RUNS = 30;

/** Walks down the menus, leaves the cart alone, and then presses buttons. */
function wander(console: Console, episode: number, step: (isIdle: boolean) => void): void {
  const random = new Random(episode + 1);
  const press = (button: number, frames: number): void => {
    for (let frame = 0; frame < frames; frame++) {
      console.pads[0] = frame === 0 ? button : 0;
      step(false);
    }
  };
  for (const rows of [episode % ROWS, Math.floor(episode / ROWS), 0, 0]) {
    for (let row = 0; row < rows; row++) press(Button.Down, 2);
    press(Button.X, 40);
  }
  press(Button.Z, 100);
  for (let frame = 0; frame < IDLE_FRAMES; frame++) step(true);
  for (let count = 0; count < PRESSES; count++)
    press(random.pick([Button.X, Button.X, ...Object.values(Button)]), 4);
}

/** Tells which lines of a cart's text seldom run, by playing it the same way every time. */
export function findColdLines(lines: string[], data: string): (line: number) => boolean {
  const runs = straightRuns(lines);
  const counted = [...lines];
  // The counts are kept in a second page of memory, which the cart never reaches.
  runs.forEach(([first], index) => {
    const counter = `i32.const ${0x10000 + index * 4}`;
    counted[first] = `${counter} ${counter} i32.load i32.const 1 i32.add i32.store ${lines[first]}`;
  });
  const text = withFields(counted.join("\n").replace(/(\(memory \(;0;\)) 1 1/, "$1 2 2"), [data]);
  const cart = new WebAssembly.Module(new Uint8Array(assemble(text)));
  const [idle, peak] = [new Float64Array(runs.length), new Float64Array(runs.length)];
  for (let episode = 0; episode < EPISODES; episode++) {
    const console = new Console(cart, { pages: 2 });
    const counts = new Int32Array(console.memory.buffer, 0x10000, runs.length).fill(0);
    console.drawing.paints = false;
    wander(console, episode, (isIdle) => {
      console.step();
      for (let run = 0; run < counts.length; run++) {
        if (isIdle) idle[run] += counts[run] / (IDLE_FRAMES * EPISODES);
        if (counts[run] > peak[run]) peak[run] = counts[run];
      }
      counts.fill(0);
    });
  }
  const cold = new Set(
    runs.filter((_, run) => idle[run] <= MOST_IDLE_RUNS && peak[run] <= MOST_PEAK_RUNS).flat(),
  );
  return (line) => cold.has(line);
}
