// Which of the calculator's keys are shown pressed.

import { store } from "../store/store.ts";

/** The key that each finger or keyboard key is holding down. */
const lit = new Map<string, string>();

export function light(source: string, key?: string): void {
  if (key) lit.set(source, key);
  else lit.delete(source);
  store.heldKeys.value = [...lit.values()];
}

export function lightNone(): void {
  for (const source of lit.keys()) light(source);
}
