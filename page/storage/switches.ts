import { effect, type Signal, signal } from "@preact/signals";
import { StoredValues } from "./stored-values.ts";

const stored = new StoredValues<boolean>("swapper-habit-");

/** A switch that is remembered once it has been thrown. */
function storedSwitch(name: string, atFirst: boolean): Signal<boolean> {
  const isOn = signal(stored.get(name) ?? atFirst);
  effect(() => {
    if (isOn.value !== (stored.get(name) ?? atFirst)) stored.set(name, isOn.value);
  });
  return isOn;
}

export const hasTouch = navigator.maxTouchPoints > 0;
export const canBuzz = hasTouch && "vibrate" in navigator;

/** Whether the touch layout is used, in place of the calculator's keys. */
export const isForThumb = storedSwitch("thumb", matchMedia("(pointer: coarse)").matches);
export const isBuzzing = storedSwitch("buzz", true);
