// Some screen readers and the keyboard activate a button by a click alone. Others send a whole press before it.

import { clock } from "../host/clock.ts";
import { dropFocus } from "../host/focus.ts";

/** A browser's click comes at most this long after the release. */
const CLICK_MS = 400;

let releasedAt = -Infinity;

export function followReleases(): void {
  addEventListener("pointerup", (release) => (releasedAt = clock.elapsedAt(release)), true);
}

/** Whether a press and a release came before this click. */
export function followsPress(click: MouseEvent): boolean {
  return click.detail > 0 && clock.elapsedAt(click) - releasedAt < CLICK_MS;
}

/** Whether a screen reader may have sent this press: it has no force, and is no finger's. */
export function isSimulated({ pressure, pointerType }: PointerEvent): boolean {
  return pressure === 0 && pointerType !== "touch";
}

/** The focus comes back to a button of the calculator only if the keyboard put it there. After a click, Enter is the game's. */
export function leavingNoFocus(act: () => void): (click: MouseEvent) => void {
  return ({ detail }) => {
    if (detail > 0) dropFocus();
    act();
  };
}
