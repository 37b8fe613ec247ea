import { closeSheet } from "../sheets/sheet.tsx";
import { Button, firstPadButton } from "./keys.ts";

/**
 * The keys that work the cart work a sheet too. Tab and Escape are the browser's. Up and Down pass over what
 * Tab passes over, such as a calendar's days.
 */
export function steerSheet(event: KeyboardEvent): void {
  const focused = document.activeElement;
  const button = firstPadButton(event);
  const isSideways = button === Button.Left || button === Button.Right;
  if (focused instanceof HTMLTextAreaElement || (focused instanceof HTMLInputElement && isSideways))
    return;
  const stops = [
    ...document.querySelectorAll<HTMLElement>("dialog :is(button, input):enabled"),
  ].filter((stop) => isSideways || stop.tabIndex >= 0 || stop === focused);
  const at = stops.findIndex((stop) => stop === focused);
  const isArrow = isSideways || button === Button.Up || button === Button.Down;
  // A key that is still held may be the one that led to this sheet.
  if (event.repeat && !isArrow && event.key !== "Tab") return event.preventDefault();
  if (button === Button.Apps) closeSheet();
  else if (button === Button.Second) stops[at]?.click();
  else if (button === Button.Left || button === Button.Up) stops.at(Math.max(at, 0) - 1)?.focus();
  else if (isArrow) stops[(at + 1) % stops.length].focus();
  else return;
  event.preventDefault();
}
