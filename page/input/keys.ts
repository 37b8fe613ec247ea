// The keyboard's keys, by name, on any layout.

import { Button } from "../host/buttons.ts";

/** A key as the browser reports it. The calculator's own keys are given as the keys they stand for. */
export interface Stroke {
  key: string;
  code: string;
  shiftKey?: boolean;
  /** From the calculator's keys, which never type. */
  isDrawn?: boolean;
}

/** One of the calculator's keys, by the keyboard's name for it. */
export function drawnKey(key: string): Stroke {
  return { key, code: "", isDrawn: true };
}

/** By the character printed on the key. */
const FIRST_PAD: Partial<Record<string, number>> = {
  X: Button.Second,
  V: Button.Second,
  " ": Button.Second,
  Enter: Button.Second,
  ".": Button.Second,
  Z: Button.Apps,
  C: Button.Apps,
  ",": Button.Apps,
  ArrowLeft: Button.Left,
  ArrowRight: Button.Right,
  ArrowUp: Button.Up,
  ArrowDown: Button.Down,
};

/** By the key's place, as in WASM-4's own page, since they form a cross. */
const SECOND_PAD: Partial<Record<string, number>> = {
  KeyA: Button.Second,
  KeyQ: Button.Second,
  Tab: Button.Apps,
  ShiftLeft: Button.Apps,
  KeyS: Button.Left,
  KeyF: Button.Right,
  KeyE: Button.Up,
  KeyD: Button.Down,
};

/** A letter or vowel sign of another alphabet, or a key whose character is still to come. */
const FOREIGN = /^(?!\p{Script=Latin})[\p{L}\p{M}\p{Cf}]|^(Dead|Process|Unidentified|)$/u;
const STOPS: Partial<Record<string, string>> = { Comma: ",", Period: "." };
/** Greek and Hebrew have signs where Q and W are printed. */
const SIGN_ON_LETTER = /^Key[QW] [;/']$/;

/** A capital for a letter. A keyboard of another alphabet has the Latin keys printed on it by place. */
export function nameOf({ key, code }: Stroke): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (!FOREIGN.test(key) && !SIGN_ON_LETTER.test(`${code} ${key}`)) return key;
  return /^Key(.)$/.exec(code)?.[1] ?? STOPS[code] ?? key;
}

/** AZERTY's digits need Shift, and its keys show them all the same. */
export function digitOf({ key, code }: Stroke): string | undefined {
  return /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
}

export function firstPadButton(stroke: Stroke): number | undefined {
  return FIRST_PAD[nameOf(stroke)];
}

export function secondPadButton({ code }: Stroke): number | undefined {
  return SECOND_PAD[code];
}
