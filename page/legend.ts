// What the keyboard does on the screen that is up. Keys stand in square brackets.

import { create, element } from "./dom.ts";
import type { Wants } from "./status.ts";

const PAD = ["[Arrows] move", "[X] select", "[Z] hint, or back", "[Esc] save and exit"];
const EDITING = ["[Enter] OK", "[Backspace] take back", "[Esc] leave"];

const LEGENDS: Record<Wants, string[]> = {
  Nothing: PAD,
  Answer: ["[Arrows] move", "[X] or [Enter] choose", "[Z] or [Esc] back"],
  Word: ["Type the word.", "[Enter] guess", "[Backspace] take back", "[Esc] save and exit"],
  Code: ["Type the code.", ...EDITING],
  Initials: ["Type your initials.", "[Shift] to start with X or Z", ...EDITING],
  SecondPad: [
    "Player 1: [Arrows] move, [X] select",
    "Player 2: [E] [S] [D] [F] move, [A] select",
    "[Esc] save and exit",
  ],
};

let shown: string[] | undefined;

export function showLegend(wants: Wants): void {
  if (shown === LEGENDS[wants]) return;
  shown = LEGENDS[wants];
  const legend = element("legend");
  legend.classList.toggle("urgent", wants === "SecondPad");
  legend.replaceChildren(...shown.map(toParagraph));
}

function toParagraph(line: string): HTMLElement {
  const paragraph = create("p");
  paragraph.append(...line.split(/[[\]]/).map((part, at) => (at % 2 ? create("kbd", part) : part)));
  return paragraph;
}
