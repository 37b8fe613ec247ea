// Seeded input that leads into every mode and plays it, for the build to watch the cart at work.

import { Button, type Console } from "../console/console.ts";
import { SIZE } from "../console/drawing.ts";
import { Random } from "../lib/random.ts";

/** So many rows of the first menu are tried, each with so many of the second. */
const ROWS = 4;
export const WALKS = ROWS * ROWS;
export const IDLE_FRAMES = 400;
const PRESSES = 150;
const DRAGS = 60;
const DRAG_PIXELS = 14;

/** Walks down the menus, leaves the cart alone, then drags and presses. `step` runs each frame. */
export function wander(console: Console, walk: number, step: (isIdle: boolean) => void): void {
  const random = new Random(walk + 1);
  const press = (button: number, frames: number): void => {
    for (let frame = 0; frame < frames; frame++) {
      console.pads[0] = frame === 0 ? button : 0;
      step(false);
    }
  };
  const point = (x: number, y: number, down: boolean): void => {
    console.mouse = { x, y, down };
    step(false);
  };
  // The first frame takes no input.
  press(0, 1);
  for (const rows of [walk % ROWS, Math.floor(walk / ROWS), 0, 0]) {
    for (let row = 0; row < rows; row++) press(Button.Down, 2);
    press(Button.X, 40);
  }
  press(Button.Z, 100);
  for (let frame = 0; frame < IDLE_FRAMES; frame++) step(true);
  for (let count = 0; count < DRAGS; count++) {
    const [x, y] = [0, 0].map(() => random.below(SIZE - 2 * DRAG_PIXELS));
    const across = random.below(2) * DRAG_PIXELS;
    point(x, y, true);
    for (const down of [true, false]) point(x + across, y + DRAG_PIXELS - across, down);
    press(0, 6);
  }
  for (let count = 0; count < PRESSES; count++)
    press(random.pick([Button.X, Button.X, ...Object.values(Button)]), 4);
}
