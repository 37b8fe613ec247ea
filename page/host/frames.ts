// Puts the page between WASM-4 and each frame of the cart.

import type { Runtime, Wasm4App } from "./insides.ts";

/** The pads and the pointer, in one frame. */
export interface Controls {
  pads: number[];
  pointer: { x: number; y: number; isDown: boolean };
}

export interface FrameHooks {
  /** Whether the cart may run a frame. It runs none if this starts it again. */
  mayRun(): boolean;
  /** Once a frame. There is no `memory` for a cart that isn't ours: only the pads count then. */
  poll(memory?: DataView): Controls;
  /** These two come round each frame that `poll` had a `memory` for. `isFirst` is since the cart last started. */
  beforeFrame(memory: Uint8Array, isFirst: boolean): void;
  afterFrame(memory: Uint8Array): void;
}

export function wrapFrames(app: Wasm4App, runtime: Runtime, hooks: FrameHooks): void {
  const update = runtime.update.bind(runtime);
  const memory = new Uint8Array(runtime.data.buffer);
  // Outside netplay, the first cart to run is the one that came with the page.
  let ownCart: Uint8Array | undefined;
  let lastRun: Runtime["wasm"] = null;
  const isRunning = (): boolean => runtime.pauseState === 0;
  runtime.update = () => {
    if (app.netplay) return update();
    if (!runtime.wasmBuffer || !isRunning() || !hooks.mayRun() || !isRunning()) return;
    const isOwn = runtime.wasmBuffer === (ownCart ??= runtime.wasmBuffer);
    const { pads, pointer } = hooks.poll(isOwn ? runtime.data : undefined);
    pads.forEach((buttons, pad) => runtime.setGamepad(pad, buttons));
    runtime.setMouse(pointer.x, pointer.y, Number(pointer.isDown));
    if (!isOwn) return update();
    hooks.beforeFrame(memory, runtime.wasm !== lastRun);
    lastRun = runtime.wasm;
    update();
    if (isRunning()) hooks.afterFrame(memory);
  };
}
