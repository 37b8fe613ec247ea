import { device } from "../../input/device.ts";
import { canBuzz, isBuzzing } from "../../storage/switches.ts";
import type { App } from "../app.ts";

const SHORT_MS = 12;
const LONG_MS = 50;
/** More than a line of four. */
const BIG_WAVE = 5;

/** Lets a finger feel each match. */
export function buzzOnMatches({ frames }: App): void {
  frames.listen((events) => {
    if (!canBuzz || !isBuzzing.value || device.value !== "finger") return;
    for (const event of events)
      if ("wave" in event) navigator.vibrate(event.wave < BIG_WAVE ? SHORT_MS : LONG_MS);
  });
}
