import type { Observer } from "../observer/observer.ts";
import type { ScreenName } from "../observer/screen.ts";

/** What the screen on top has a use for, besides the pad. An answer is given in a dialog or on a page of text. */
export type Wants = "Nothing" | "Answer" | "Word" | "Code" | "Initials" | "SecondPad";

/** What the keyboard needs to know of the cart. */
export interface Status {
  wants: Wants;
  canErase: boolean;
  /** The letters that could be entered now. */
  letters: string;
}

const WANTS: Partial<Record<ScreenName, Wants>> = {
  Dialog: "Answer",
  Pages: "Answer",
  Word: "Word",
  Code: "Code",
  Initials: "Initials",
};

export function statusOf({ screen, entry, hasSecondPad }: Observer): Status {
  const wants = hasSecondPad ? "SecondPad" : (WANTS[screen] ?? "Nothing");
  return { wants, canErase: false, letters: "", ...entry };
}

export function isSameStatus(status: Status, other?: Status): boolean {
  return (Object.keys(status) as (keyof Status)[]).every((key) => status[key] === other?.[key]);
}
