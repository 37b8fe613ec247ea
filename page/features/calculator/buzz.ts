import type { Companion } from "../../session/frames.ts";
import { canBuzz, isBuzzing } from "../../storage/switches.ts";
import { store } from "../../store/store.ts";

const SHORT_MS = 12;
const LONG_MS = 50;
/** More than a line of four. */
const BIG_WAVE = 5;

/** Lets a finger feel each match. */
export const buzz: Companion = {
  afterFrame(events) {
    if (!canBuzz || !isBuzzing.value || store.device.value !== "finger") return;
    for (const each of events)
      if ("wave" in each) navigator.vibrate(each.wave < BIG_WAVE ? SHORT_MS : LONG_MS);
  },
};
