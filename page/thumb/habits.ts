import { effect, type Signal, signal } from "@preact/signals";
import { Shelf } from "../saves/shelf.ts";

const shelf = new Shelf<boolean>("swapper-habit-");

/** A switch that is remembered once it has been thrown. */
function habit(name: string, atFirst: boolean): Signal<boolean> {
  const isOn = signal(shelf.get(name) ?? atFirst);
  effect(() => {
    if (isOn.value !== (shelf.get(name) ?? atFirst)) shelf.set(name, isOn.value);
  });
  return isOn;
}

export const hasTouch = navigator.maxTouchPoints > 0;
export const canBuzz = hasTouch && "vibrate" in navigator;

/** Whether the touch layout is used, in place of the calculator's keys. */
export const isForThumb = habit("thumb", matchMedia("(pointer: coarse)").matches);
export const isBuzzing = habit("buzz", true);
