import { effect } from "@preact/signals";
import { closeSheet, isSheetOpen } from "./open-sheet.ts";

const SHEET_STEP = "sheet";

/** Gives an open sheet a step of its own in the browser's history, so that Back closes it. */
export function closeSheetsOnBack(): void {
  let isSteppingBack = false;
  const keepStep = (): void => {
    if (isSteppingBack || isSheetOpen() === (history.state === SHEET_STEP)) return;
    if (isSheetOpen()) return history.pushState(SHEET_STEP, "");
    isSteppingBack = true;
    history.back();
  };
  // A reload leaves the step with no sheet.
  if (history.state === SHEET_STEP) history.replaceState(null, "");
  addEventListener("popstate", () => {
    if (!isSteppingBack) closeSheet();
    isSteppingBack = false;
    keepStep();
  });
  effect(() => {
    isSheetOpen();
    // One sheet may lead straight to another.
    queueMicrotask(keepStep);
  });
}
