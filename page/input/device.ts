import { effect } from "@preact/signals";
import { store } from "../store/store.ts";

/** Follows what the player is using. The keyboard and the pads say so themselves. */
export function followDevice(): void {
  store.device.value = matchMedia("(pointer: coarse)").matches ? "finger" : "keyboard";
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      if (pointerType) store.device.value = pointerType === "mouse" ? "keyboard" : "finger";
    },
    true,
  );
  effect(() => void (document.documentElement.dataset.device = store.device.value));
}
