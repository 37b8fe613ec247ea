// The build makes several modules of one source. This checks that they all do the same.

import { Console } from "../console/console.ts";
import { importsFor, toModule } from "../lib/wat.ts";
import { WALKS, wander } from "./wander.ts";

const SIGNS: Record<string, (a: Console, b: Console) => boolean> = {
  drawing: (a, b) =>
    a.drawing.pixels === b.drawing.pixels && Buffer.compare(a.framebuffer, b.framebuffer) === 0,
  sound: (a, b) => JSON.stringify(a.tones) === JSON.stringify(b.tones),
  memory: (a, b) => Buffer.compare(a.memory, b.memory) === 0,
};

/**
 * Plays some carts, known by name, with the same input. Returns how one of them first differs from the
 * first, if any does. `watch` sees their consoles after each frame.
 */
export function firstDifference(
  carts: Record<string, Uint8Array>,
  watch: (consoles: Console[]) => void = () => undefined,
): string | undefined {
  const names = Object.keys(carts);
  const modules = Object.values(carts).map(toModule);
  let difference: string | undefined;
  for (let walk = 0; walk < WALKS && !difference; walk++) {
    const consoles = modules.map((cart) => new Console(cart, { imports: importsFor(cart, {}) }));
    const [leader] = consoles;
    wander(leader, walk, () => {
      if (difference) return;
      for (const each of consoles)
        Object.assign(each, { pads: leader.pads, mouse: leader.mouse, tones: [] }).step();
      watch(consoles);
      for (let index = 1; index < consoles.length; index++) {
        const sign = Object.keys(SIGNS).find((name) => !SIGNS[name](leader, consoles[index]));
        if (sign)
          difference ??= `the ${sign} of ${names[index]} differs from that of ${names[0]} on frame ${leader.frame} of walk ${walk}`;
      }
    });
  }
  return difference;
}
