// Passes what is meant for the cart from the keyboard to its `Input`.

import { store } from "../store/store.ts";
import { isSheetOpen } from "../ui/sheet.tsx";
import { Button, nameOf, type Stroke } from "./keys.ts";
import { light, lightNone } from "./lights.ts";
import type { Input } from "./queue.ts";
import { steerSheetByKey } from "./steering.ts";

/** WASM-4's screenshot, recording and full screen. */
const WASM4_KEYS = ["F9", "F10", "F11"];
/** The browser would scroll, search or go back on these. */
const TAKEN_KEYS = /^(.|Arrow.*|Enter|Backspace|Escape|Tab)$/;

/** Not the screen reader's twin of what the cart has highlighted: on that, a key is the cart's. */
function focusedButton(): HTMLButtonElement | undefined {
  const focused = document.activeElement;
  return focused instanceof HTMLButtonElement && !focused.matches("#mirror [aria-current]")
    ? focused
    : undefined;
}

function onKeyDown(event: KeyboardEvent, input: Input): void {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  // A phone's own keyboard comes up only for a field.
  if (!(event.target instanceof HTMLTextAreaElement)) store.device.value = "keyboard";
  if (isSheetOpen()) return steerSheetByKey(event);
  const focused = focusedButton();
  if (focused && !event.shiftKey && (event.key === "Enter" || event.key === " ")) return;
  if (event.key === "Tab" && store.status.value?.wants !== "SecondPad") return;
  if (TAKEN_KEYS.test(event.key)) {
    event.preventDefault();
    if (!focused?.closest("#mirror")) focused?.blur();
  }
  // The press has only woken this tab.
  if (store.isCovered.value) return;
  // The cart repeats a held arrow itself.
  if (event.repeat && event.key !== "Backspace") return;
  if (nameOf(event) === "I" && store.screen.value === "Board") store.askedForFigures.value++;
  const { key, code, shiftKey } = event;
  input.press(code, { key, code, shiftKey });
  light(code, drawnKeyFor(event, input));
}

/** The calculator's key that does the same, by the name of its own key on the keyboard. */
function drawnKeyFor(stroke: Stroke, { keymap }: Input): string | undefined {
  const meaning = keymap.meaningOf(stroke, store.status.value);
  if (meaning?.kind === "clear") return "Escape";
  if (meaning?.kind !== "button" || meaning.pad !== 0) return undefined;
  return { [Button.Second]: "x", [Button.Apps]: "z" }[meaning.button] ?? stroke.key;
}

/** These capture, so that WASM-4 never hears of a key: it would restart on R. */
export function listenToKeyboard(input: Input): void {
  addEventListener(
    "keydown",
    (event) => {
      if (WASM4_KEYS.includes(event.key)) return;
      event.stopImmediatePropagation();
      onKeyDown(event, input);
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
