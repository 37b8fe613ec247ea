// Passes what is meant for the cart from the keyboard to its `Input`.

import { seen } from "../engine/seen.ts";
import { Button, isArrow } from "../host/buttons.ts";
import { isTextField } from "../host/focus.ts";
import { device } from "./device.ts";
import { firstPadButton, nameOf, type Stroke } from "./keys.ts";
import { light, lightNone } from "./lights.ts";
import type { Input } from "./queue.ts";
import type { Surroundings } from "./surroundings.ts";

/** WASM-4's screenshot, recording and full screen. */
const WASM4_KEYS = ["F9", "F10", "F11"];
/** The browser would scroll, search or go back on these. */
const TAKEN_KEYS = /^(.|Arrow.*|Enter|Backspace|Escape|Tab)$/;

/** Not the screen reader's twin of what the cart has highlighted: on that, a key is the cart's. */
function focusedButton(): HTMLElement | null {
  return document.querySelector(":is(button, [role=gridcell]):focus:not(#mirror [aria-current])");
}

/** Tab and Escape are the browser's. */
function onSheetKey(event: KeyboardEvent, around: Surroundings): void {
  if (isTextField(document.activeElement)) return;
  const button = firstPadButton(event);
  // A key that is still held may be the one that led to this sheet.
  const isStale = event.repeat && !isArrow(button) && event.key !== "Tab";
  if (isStale || button !== undefined) event.preventDefault();
  if (!isStale && button !== undefined) around.steerSheet(button);
}

function onKeyDown(event: KeyboardEvent, input: Input, around: Surroundings): void {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  // A phone's own keyboard comes up only for a field.
  if (!isTextField(event.target)) device.value = "keyboard";
  if (around.sheetHasInput()) return onSheetKey(event, around);
  const focused = focusedButton();
  if (focused && !event.shiftKey && (event.key === "Enter" || event.key === " ")) {
    // The browser does this only for a button.
    if (!(focused instanceof HTMLButtonElement)) focused.click();
    return;
  }
  if (event.key === "Tab" && seen.status.value?.wants !== "SecondPad") return;
  if (TAKEN_KEYS.test(event.key)) {
    event.preventDefault();
    if (!focused?.closest("#mirror")) focused?.blur();
  }
  // The press has only woken this tab.
  if (around.isCovered()) return;
  // The cart repeats a held arrow itself.
  if (event.repeat && event.key !== "Backspace") return;
  if (nameOf(event) === "I" && seen.screen.value === "Board") input.askedForFigures.value++;
  const { key, code, shiftKey } = event;
  input.press(code, { key, code, shiftKey });
  light(code, drawnKeyFor(event, input));
}

/** The calculator's key that does the same, by the name of its own key on the keyboard. */
function drawnKeyFor(stroke: Stroke, { keymap }: Input): string | undefined {
  const meaning = keymap.meaningOf(stroke, seen.status.value);
  if (meaning?.kind === "clear") return "Escape";
  if (meaning?.kind !== "button" || meaning.pad !== 0) return undefined;
  return { [Button.Second]: "x", [Button.Apps]: "z" }[meaning.button] ?? stroke.key;
}

/** These capture, so that WASM-4 never hears of a key: it would restart on R. */
export function listenToKeyboard(input: Input, around: Surroundings): void {
  addEventListener(
    "keydown",
    (event) => {
      if (WASM4_KEYS.includes(event.key)) return;
      event.stopImmediatePropagation();
      onKeyDown(event, input, around);
    },
    true,
  );
  addEventListener(
    "keyup",
    (event) => {
      event.stopImmediatePropagation();
      // On a Mac, keys that are let go under Command say nothing.
      if (event.key === "Meta") {
        lightNone();
        input.releaseAll();
      }
      input.release(event.code);
      light(event.code);
    },
    true,
  );
}
