import { closeSheet } from "../sheets/sheet.tsx";
import { Button, firstPadButton } from "./keys.ts";

/** The keys that work the cart work a sheet too. Tab and Escape are the browser's. */
export function steerSheet(event: KeyboardEvent): void {
  const buttons = [...document.querySelectorAll<HTMLElement>("dialog button")];
  const at = buttons.findIndex((button) => button === document.activeElement);
  const button = firstPadButton(event);
  if (button === Button.Apps) closeSheet();
  else if (button === Button.Second) {
    if (!event.repeat) buttons[at]?.click();
  } else if (button === Button.Left || button === Button.Up)
    buttons.at(Math.max(at, 0) - 1)?.focus();
  else if (button !== undefined) buttons[(at + 1) % buttons.length].focus();
  else return;
  event.preventDefault();
}
