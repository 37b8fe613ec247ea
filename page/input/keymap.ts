// What a key of the keyboard means, which depends on what the cart wants just then.

import { TYPED } from "../cart/mailbox.ts";
import type { Status } from "../store/status.ts";

export const Button = { Second: 1, Apps: 2, Left: 16, Right: 32, Up: 64, Down: 128 } as const;

/** A key as the browser reports it. The calculator's own keys are given as the keys they stand for. */
export interface Stroke {
  key: string;
  code: string;
  shiftKey?: boolean;
  /** From the calculator's keys, which never type. */
  isDrawn?: boolean;
}

export type Meaning =
  | { kind: "button"; pad: number; button: number }
  | { kind: "typed"; character: number }
  | { kind: "clear" | "menu" };

/** By the character printed on the key. */
const FIRST_PAD: Partial<Record<string, number>> = {
  X: Button.Second,
  V: Button.Second,
  " ": Button.Second,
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

/** A capital for a letter. A keyboard of another alphabet has Latin letters printed by place. */
function nameOf({ key, code }: Stroke): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  const isForeign = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isForeign && /^Key(.)$/.exec(code)?.[1]) || key;
}

export function firstPadButton(stroke: Stroke): number | undefined {
  return FIRST_PAD[nameOf(stroke)];
}

export function takesText({ wants }: Status): boolean {
  return wants === "Word" || wants === "Code" || wants === "Initials";
}

/** X and Z are both letters and buttons. They follow what the player has been doing. */
export class Keymap {
  /** Whether a letter has been typed since the pad was last used, or a menu was on screen. */
  isTyping = false;
  private usedPad = false;
  private letters = "";

  /** Call it after each frame. */
  follow({ wants, letters, canErase }: Status): void {
    if (wants === "Nothing") this.isTyping = false;
    // Letters that weren't there, with nothing to take back, are a new word.
    if (!canErase && letters.length > this.letters.length + 1) this.usedPad = false;
    this.letters = letters;
  }

  /** Without a `status` there is no cart to type to. */
  meaningOf(stroke: Stroke, status?: Status): Meaning | undefined {
    const name = nameOf(stroke);
    if (name === "Escape") return { kind: "clear" };
    const character =
      status && !stroke.isDrawn ? this.characterOf(name, stroke, status) : undefined;
    if (character !== undefined) return { kind: "typed", character };
    if (name === "Enter") {
      return status?.wants === "Answer"
        ? { kind: "button", pad: 0, button: Button.Second }
        : { kind: "menu" };
    }
    const [first, second] = [FIRST_PAD[name], SECOND_PAD[stroke.code]];
    if (first === undefined)
      return second === undefined ? undefined : { kind: "button", pad: 1, button: second };
    if (status && takesText(status)) [this.isTyping, this.usedPad] = [false, true];
    return { kind: "button", pad: 0, button: first };
  }

  private characterOf(name: string, stroke: Stroke, status: Status): number | undefined {
    if (!takesText(status)) return undefined;
    if (name === "Enter" || name === "Backspace") return TYPED[name];
    if (status.wants === "Code") {
      // AZERTY's digits need Shift, and its keys show them all the same.
      const digit = /^\d$/.test(name) ? name : /^Digit(\d)$/.exec(stroke.code)?.[1];
      return digit?.charCodeAt(0);
    }
    if (!/^[A-Z0-9]$/.test(name)) return undefined;
    if ((name === "X" || name === "Z") && !this.isLetter(name, stroke, status)) return undefined;
    this.isTyping = true;
    return name.charCodeAt(0);
  }

  private isLetter(name: string, { shiftKey }: Stroke, { letters, canErase }: Status): boolean {
    if (letters === "") return false;
    if (shiftKey || this.isTyping) return true;
    // As APPS, a Z at the very start would have nothing to take back.
    return name === "Z" && !this.usedPad && !canErase && letters.includes("Z");
  }
}

/** The calculator's key that stands for a key of the keyboard, by the name of its own. */
export function drawnKeyFor(stroke: Stroke, isTyping: boolean): string | undefined {
  if (isTyping && /^\p{L}$/u.test(stroke.key)) return undefined;
  const button = firstPadButton(stroke);
  if (button === Button.Second) return "x";
  return button === Button.Apps ? "z" : stroke.key;
}
