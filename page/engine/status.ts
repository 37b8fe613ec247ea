import type { Observer } from "./observer.ts";

/** What the screen on top has a use for, besides the pad. An answer is given in a dialog or on a page of text. */
export type Wants = "Nothing" | "Answer" | "Word" | "Code" | "Initials" | "SecondPad";

/** What the keyboard needs to know of the cart. */
export interface Status {
  wants: Wants;
  /** The letters that could be entered now. */
  letters: string;
  /** It changes with each new screen, and with each new word. */
  occasion: number;
}

export function wantsOf({ screen, hasSecondPad }: Observer): Wants {
  if (hasSecondPad) return "SecondPad";
  if (screen === "Dialog" || screen === "Pages") return "Answer";
  return screen === "Word" || screen === "Code" || screen === "Initials" ? screen : "Nothing";
}
