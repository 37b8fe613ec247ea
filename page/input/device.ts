import { effect, signal } from "@preact/signals";
import type { Device } from "../engine/wording.ts";

/** What the player last used. */
export const device = signal<Device>("keyboard");

/** Follows what the player is using. The keyboard and the pads say so themselves. */
export function followDevice(): void {
  device.value = matchMedia("(pointer: coarse)").matches ? "finger" : "keyboard";
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      if (pointerType) device.value = pointerType === "mouse" ? "keyboard" : "finger";
    },
    true,
  );
  effect(() => void (document.documentElement.dataset.device = device.value));
}
