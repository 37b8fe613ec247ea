// Listens to keyboard, mouse and fingers, and passes what is meant for the cart to its `Input`.

import { element } from "./dom.ts";
import { Input } from "./input.ts";
import { firstPadButton, type Stroke } from "./keymap.ts";
import { closeSheet, isSheetOpen, steerSheet } from "./sheet.ts";

const SCREEN_PIXELS = 160;
/** WASM-4's screenshot, recording and full screen. */
const PLAYERS_KEYS = ["F9", "F10", "F11"];
/** The browser would scroll, search or go back on these. */
const TAKEN_KEYS = /^(.|Arrow.*|Enter|Backspace|Escape)$/;

export interface Listener {
  /** Any press, anywhere in the page. */
  touched(byKeyboard: boolean): void;
  /** Whether Tab is a button now, rather than the way to the page's own. */
  usesTab(): boolean;
}

const drawnKeys = [...document.querySelectorAll<HTMLElement>("[data-key]")];
/** The calculator's key that each finger or keyboard key is holding down. */
const lit = new Map<string, HTMLElement | undefined>();

function strokeOf(key: HTMLElement): Stroke {
  return { key: key.dataset.key ?? "", code: "", isDrawn: true };
}

function light(source: string, key?: HTMLElement): void {
  if (key) lit.set(source, key);
  else lit.delete(source);
  for (const each of drawnKeys) each.classList.toggle("down", [...lit.values()].includes(each));
}

function drawnKeyFor(stroke: Stroke, isTyping: boolean): HTMLElement | undefined {
  if (isTyping && /^\p{L}$/u.test(stroke.key)) return undefined;
  const button = firstPadButton(stroke);
  return drawnKeys.find((key) =>
    button ? firstPadButton(strokeOf(key)) === button : key.dataset.key === stroke.key,
  );
}

export function letGoOfAll(input: Input): void {
  for (const source of lit.keys()) light(source);
  input.releaseAll();
}

function onKeyDown(event: KeyboardEvent, input: Input, listener: Listener): void {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  listener.touched(true);
  if (isSheetOpen()) return steerSheet(event);
  const onButton = document.activeElement instanceof HTMLButtonElement;
  if (onButton && (event.key === "Enter" || event.key === " ")) return;
  if (event.key === "Tab" && !listener.usesTab()) return;
  if (event.key === "Tab" || TAKEN_KEYS.test(event.key)) {
    event.preventDefault();
    if (onButton) (document.activeElement as HTMLElement).blur();
  }
  // The cart repeats a held arrow itself.
  if (event.repeat && event.key !== "Backspace") return;
  const { key, code, shiftKey } = event;
  input.press(code, { key, code, shiftKey });
  light(code, drawnKeyFor(event, input.keymap.isTyping));
}

function listenToKeyboard(input: Input, listener: Listener): void {
  // These capture, so that the player never hears of a key: it would restart on R.
  addEventListener(
    "keydown",
    (event) => {
      if (PLAYERS_KEYS.includes(event.key)) return;
      event.stopImmediatePropagation();
      onKeyDown(event, input, listener);
    },
    true,
  );
  addEventListener(
    "keyup",
    (event) => {
      event.stopImmediatePropagation();
      // On a Mac, keys that are let go under Command say nothing.
      if (event.key === "Meta") letGoOfAll(input);
      input.release(event.code);
      light(event.code);
    },
    true,
  );
}

function listenToKeys(input: Input): void {
  for (const key of drawnKeys) {
    key.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      key.setPointerCapture(event.pointerId);
      input.press(`pointer ${event.pointerId}`, strokeOf(key));
      light(`pointer ${event.pointerId}`, key);
    });
    key.addEventListener("lostpointercapture", (event) => {
      input.release(`pointer ${event.pointerId}`);
      light(`pointer ${event.pointerId}`);
    });
    // A click that no pointer made comes from the keyboard or a screen reader.
    key.addEventListener("click", (event) => {
      if (event.detail === 0) input.tap(strokeOf(key));
    });
    key.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}

/** The first finger to land on the screen is the cart's pointer, until it is lifted. */
function listenToScreen(input: Input): void {
  const screen = element("screen");
  let owner: number | undefined;
  const report = (event: PointerEvent, isMove: boolean): void => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    const x = Math.floor(((event.clientX - left) * SCREEN_PIXELS) / width);
    const y = Math.floor(((event.clientY - top) * SCREEN_PIXELS) / height);
    input.point(
      { x: event.type === "pointercancel" ? -1 : x, y, isDown: owner !== undefined },
      isMove,
    );
  };
  screen.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || (owner !== undefined && !event.isPrimary)) return;
    if (isSheetOpen()) return closeSheet();
    owner = event.pointerId;
    report(event, false);
  });
  addEventListener("pointermove", (event) => {
    // The button was let go where the page couldn't see it.
    if (owner === event.pointerId && event.buttons === 0) owner = undefined;
    const hovers =
      owner === undefined && event.buttons === 0 && screen.contains(event.target as Node);
    if (owner === event.pointerId || hovers) report(event, true);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (owner !== event.pointerId) return;
      owner = undefined;
      report(event, false);
    });
  }
}

export function listen(input: Input, listener: Listener): void {
  // A browser lets sound start when a finger is lifted, and not before.
  for (const type of ["pointerdown", "pointerup"])
    addEventListener(type, () => listener.touched(false), true);
  listenToKeyboard(input, listener);
  listenToKeys(input);
  listenToScreen(input);
}
