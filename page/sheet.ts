// The page's questions and messages. A sheet takes the place of the keys, never of the screen.

import { create, element } from "./dom.ts";
import { Button, firstPadButton } from "./keymap.ts";

export interface Choice {
  label: string;
  act?: () => void;
}

export interface Sheet {
  title: string;
  lines: string[];
  /** Its buttons, each of which closes it. The first has the focus, so it must be harmless. */
  choices?: Choice[];
}

/** A new sheet ignores clicks for this long: the second of a double click may land on any button. */
const GUARD_MS = 400;

export const CLOSE: Choice = { label: "Close" };

export const NOT_IN_NETPLAY: Sheet = {
  title: "Not during netplay",
  lines: ["Open the page afresh to play by yourself."],
};

const sheet = element("sheet");
const listeners: (() => void)[] = [];

export function isSheetOpen(): boolean {
  return !sheet.hidden;
}

export function onSheetToggle(listener: () => void): void {
  listeners.push(listener);
}

function toggle(isOpen: boolean): void {
  sheet.hidden = !isOpen;
  element("controls").hidden = isOpen;
  for (const listener of listeners) listener();
}

export function closeSheet(): void {
  sheet.replaceChildren();
  toggle(false);
}

export function showSheet({ title, lines, choices = [CLOSE] }: Sheet): void {
  const openedAt = performance.now();
  const buttons = choices.map(({ label, act }) => {
    const button = create("button", label);
    button.addEventListener("click", (event) => {
      if (event.detail > 0 && performance.now() - openedAt < GUARD_MS) return;
      closeSheet();
      act?.();
    });
    return button;
  });
  const text = create("div");
  text.append(create("h2", title), ...lines.map((line) => create("p", line)));
  const row = create("menu");
  row.append(...buttons);
  sheet.setAttribute("aria-label", title);
  sheet.replaceChildren(text, row);
  toggle(true);
  buttons[0].focus({ preventScroll: true });
}

/** The keys that work the cart work a sheet too. */
export function steerSheet(event: KeyboardEvent): void {
  const buttons = [...sheet.querySelectorAll("button")];
  const at = buttons.findIndex((button) => button === document.activeElement);
  const button = firstPadButton(event);
  if (event.key === "Escape" || button === Button.Apps) closeSheet();
  else if (event.key === "Enter" || button === Button.Second) {
    if (!event.repeat) buttons[at]?.click();
  } else if (button === Button.Left || button === Button.Up)
    buttons.at(Math.max(at, 0) - 1)?.focus();
  else if (button !== undefined) buttons[(at + 1) % buttons.length].focus();
  else return;
  event.preventDefault();
}
