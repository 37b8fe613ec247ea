import { type Cancel, clock } from "./clock.ts";
import type { Runtime } from "./insides.ts";

/** Longer than any tone, and than most pauses between moves, since starting again delays a sound a little. */
const QUIET_MS = 5000;

/**
 * WASM-4 keeps the sound running for good, which costs battery and can take it from other apps. Here it runs
 * only while the cart has lately played a tone, and the page is in view.
 */
export function runSoundOnlyWhenHeard(runtime: Runtime): void {
  const { apu } = runtime;
  const tone = apu.tone.bind(apu);
  let isWanted = false;
  let cancelStop: Cancel | undefined;
  const stop = (): void => {
    isWanted = false;
    apu.audioCtx.suspend().catch(() => undefined);
  };
  // iOS has a third state, "interrupted", after a call or a locked screen.
  const start = (): void => {
    if (isWanted && apu.audioCtx.state !== "running") apu.audioCtx.resume().catch(() => undefined);
  };
  apu.tone = (...values) => {
    if (document.hidden) return;
    tone(...values);
    cancelStop?.();
    cancelStop = clock.after(QUIET_MS, stop);
    if (isWanted) return;
    isWanted = true;
    start();
  };
  // A browser may have refused until this press.
  runtime.unlockAudio = start;
  document.addEventListener("visibilitychange", () => document.hidden && stop());
  stop();
}
