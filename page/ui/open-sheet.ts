import { signal } from "@preact/signals";
import type { VNode } from "preact";

export const openSheet = signal<VNode | undefined>(undefined);

export function closeSheet(): void {
  openSheet.value = undefined;
}

export function isSheetOpen(): boolean {
  return openSheet.value !== undefined;
}
