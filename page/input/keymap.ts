// What a key of the keyboard means, which depends on what the cart wants just then.

import { TYPED } from "../engine/mailbox.ts";
import type { Status, Wants } from "../engine/status.ts";
import { Button } from "../host/buttons.ts";
import { digitOf, firstPadButton, nameOf, secondPadButton, type Stroke } from "./keys.ts";

export type Meaning =
  | { kind: "button"; pad: number; button: number }
  | { kind: "typed"; character: number }
  | { kind: "clear" | "menu" };

/** The keys that are both a letter and a button, even where text is typed. */
const TWO_WAY: Partial<Record<string, number>> = { X: Button.Second, Z: Button.Apps };

function takesText({ wants }: Status): boolean {
  return wants === "Word" || wants === "Code" || wants === "Initials";
}

/**
 * Where text is typed, X and Z are letters whenever they can be entered, and always once a letter has been
 * typed. An arrow makes them buttons, until the next word or screen, or until another letter is typed.
 */
export class Keymap {
  private occasionOfArrow?: number;
  /** What a letter was last typed for, unless an arrow or another kind of screen has come since. */
  private typedFor?: Wants;

  /** The bits of the buttons whose keys type their letters just now. */
  typingButtons(status?: Status): number {
    if (!status || status.occasion === this.occasionOfArrow) return 0;
    if (status.wants === this.typedFor) return Button.Second | Button.Apps;
    return [...status.letters].reduce((bits, letter) => bits | (TWO_WAY[letter] ?? 0), 0);
  }

  /** Without a `status` there is no cart to type to. It changes nothing. */
  meaningOf(stroke: Stroke, status?: Status): Meaning | undefined {
    if (stroke.key === "Escape") return { kind: "clear" };
    if (stroke.key === "Enter" && stroke.shiftKey) return { kind: "menu" };
    const character = status && this.characterOf(stroke, status);
    if (character !== undefined) return { kind: "typed", character };
    const [first, second] = [firstPadButton(stroke), secondPadButton(stroke)];
    if (first !== undefined) return { kind: "button", pad: 0, button: first };
    return second === undefined ? undefined : { kind: "button", pad: 1, button: second };
  }

  /** The key has been pressed. */
  press(stroke: Stroke, status?: Status): Meaning | undefined {
    const meaning = this.meaningOf(stroke, status);
    const isArrow = stroke.key.startsWith("Arrow");
    if (isArrow) this.occasionOfArrow = status?.occasion;
    if (isArrow || status?.wants !== this.typedFor) this.typedFor = undefined;
    if (meaning?.kind === "typed" && /^[A-Z]$/.test(nameOf(stroke))) {
      this.occasionOfArrow = undefined;
      this.typedFor = status?.wants;
    }
    return meaning;
  }

  private characterOf(stroke: Stroke, status: Status): number | undefined {
    if (stroke.isDrawn || !takesText(status)) return undefined;
    const name = nameOf(stroke);
    if (name === "Enter" || name === "Backspace") return TYPED[name];
    if (status.wants === "Code") return digitOf(stroke)?.charCodeAt(0);
    const button = TWO_WAY[name];
    const isTyped = button ? this.typingButtons(status) & button : /^[A-Z0-9]$/.test(name);
    return isTyped ? name.charCodeAt(0) : undefined;
  }
}
