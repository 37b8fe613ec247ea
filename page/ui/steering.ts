import { Button, isSideways } from "../host/buttons.ts";
import { closeSheet } from "./open-sheet.ts";

const SCROLL_PIXELS = 60;

/** A text that is too long for its sheet, where no button of its own is `next` to bring it into view. */
function scrollText(step: number, next?: HTMLElement): boolean {
  const display = document.querySelector("dialog .display");
  const leavesItsButtons =
    display?.contains(document.activeElement) && !display.contains(next ?? null);
  if (!display || (display.querySelector("button") && !leavesItsButtons)) return false;
  const before = display.scrollTop;
  display.scrollTop += step * SCROLL_PIXELS;
  return display.scrollTop !== before;
}

/** The buttons that work the cart work a sheet too. Up and Down pass over what Tab passes over, such as a calendar's days. */
export function steerSheet(button: number): void {
  const focused = document.activeElement;
  const stops = [
    ...document.querySelectorAll<HTMLElement>("dialog :is(button, input):enabled"),
  ].filter((stop) => isSideways(button) || stop.tabIndex >= 0 || stop === focused);
  const at = stops.findIndex((stop) => stop === focused);
  const step = button === Button.Left || button === Button.Up ? -1 : 1;
  const next = stops.at(step < 0 ? Math.max(at, 0) - 1 : (at + 1) % stops.length);
  if (button === Button.Apps) closeSheet();
  else if (button === Button.Second) stops[at]?.click();
  else if (isSideways(button) && focused instanceof HTMLInputElement && focused.type === "range") {
    focused.valueAsNumber += step;
    focused.dispatchEvent(new Event("input"));
  } else if (isSideways(button) || !scrollText(step, next)) next?.focus();
}
