import { Console } from "../console/console.ts";
import { straightRuns } from "../lib/instructions.ts";
import { assemble, toModule, withFields } from "../lib/wat.ts";
import { IDLE_FRAMES, WALKS, wander } from "./wander.ts";

/** Cold code runs at most this often a frame: on average when idle, and in its busiest frame. */
const MOST_IDLE_RUNS = 0.12;
const MOST_PEAK_RUNS = 100;
/** `start()` may do as much as so many frames. */
const START_FRAMES = 100;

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
  const cart = toModule(assemble(text));
  const countsIn = ({ buffer }: Uint8Array): Int32Array =>
    new Int32Array(buffer, 0x10000, runs.length);
  const { memory } = new Console(cart, { pages: 2 });
  const idle = new Float64Array(runs.length);
  const peak = Float64Array.from(countsIn(memory), (count) => count / START_FRAMES);
  for (let walk = 0; walk < WALKS; walk++) {
    const console = new Console(cart, { pages: 2, memory });
    const counts = countsIn(console.memory).fill(0);
    console.drawing.paints = false;
    wander(console, walk, (isIdle) => {
      console.step();
      for (let run = 0; run < counts.length; run++) {
        if (isIdle) idle[run] += counts[run] / (IDLE_FRAMES * WALKS);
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
