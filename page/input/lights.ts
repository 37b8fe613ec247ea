// Which of the calculator's keys are shown pressed.

import { signal } from "@preact/signals";

/** By the keyboard's names for them. */
export const litKeys = signal<string[]>([]);

/** The key that each finger or keyboard key is holding down. */
const lit = new Map<string, string>();

export function light(source: string, key?: string): void {
  if (key) lit.set(source, key);
  else lit.delete(source);
  litKeys.value = [...lit.values()];
}

export function lightNone(): void {
  for (const source of lit.keys()) light(source);
}
