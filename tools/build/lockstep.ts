// The build's steps rewrite the compiler's output. This checks that they change nothing that it does.

import { Console } from "../console/console.ts";
import { toModule } from "../lib/wat.ts";
import { WALKS, wander } from "./wander.ts";

const SIGNS: Record<string, (a: Console, b: Console) => boolean> = {
  drawing: (a, b) =>
    a.drawing.pixels === b.drawing.pixels && Buffer.compare(a.framebuffer, b.framebuffer) === 0,
  sound: (a, b) => JSON.stringify(a.tones.splice(0)) === JSON.stringify(b.tones.splice(0)),
  memory: (a, b) => Buffer.compare(a.memory, b.memory) === 0,
};

/** Plays two carts with the same input. Returns how the second first differs, if it does. */
export function firstDifference(
  first: Uint8Array,
  second: Uint8Array,
  watch: (console: Console) => void = () => undefined,
): string | undefined {
  const carts = [first, second].map(toModule);
  let difference: string | undefined;
  for (let walk = 0; walk < WALKS && !difference; walk++) {
    const [leader, follower] = carts.map((cart) => new Console(cart));
    wander(leader, walk, () => {
      if (difference) return;
      Object.assign(follower, { pads: leader.pads, mouse: leader.mouse });
      leader.step();
      follower.step();
      watch(leader);
      const sign = Object.keys(SIGNS).find((name) => !SIGNS[name](leader, follower));
      if (sign) difference = `its ${sign} differs on frame ${leader.frame} of walk ${walk}`;
    });
  }
  return difference;
}
