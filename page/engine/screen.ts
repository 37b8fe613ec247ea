// The screen on top, and what it says.

import { BORROWED_CODES, Code, Role, ScreenKind } from "../../build/generated/facts.ts";
import { type Area, areaOf } from "./area.ts";
import type { CartCopy } from "./cart-copy.ts";
import { nameIn, pieceOf } from "./names.ts";

export type ScreenName = keyof typeof ScreenKind;

export interface ScreenButton {
  /** Its label, and then whatever else is on it. */
  texts: string[];
  isHighlighted: boolean;
  area: Area;
}

export interface Part {
  text: string;
  /** The same, with a form tracker at the start of each line that is marked as large. */
  marked: string;
  role: keyof typeof Role;
  /** It changes when the same news is told again. */
  revision: number;
}

/** A text has a new line and a tab where the cart's has, and a piece's name in brackets for its icon. */
export interface Reading {
  /** All but those on buttons and keys, from the top of the screen down. */
  texts: string[];
  /** The same, with what each is there for. */
  parts: Part[];
  /** The rows of a menu or dialog, the cells of a grid, or those beside a game. */
  buttons: ScreenButton[];
  /** What 2nd, APPS and CLEAR do. Empty for one that does nothing. */
  keys: string[];
  keyAreas: Area[];
}

const KEYS = [0, 1, 2];
const PLAIN: Pick<Part, "role" | "revision"> = { role: "Plain", revision: 0 };
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LAYOUT: Record<number, string> = {
  [Code.NewLine]: "\n",
  [Code.Tab]: "\t",
  [Code.Large]: "\f",
};
const SYMBOLS = new Map(
  Object.entries(BORROWED_CODES).map(([symbol, code]) => [code.charCodeAt(0), symbol]),
);

export function screenName({ exports }: CartCopy): ScreenName {
  return nameIn(ScreenKind, exports.screenKind()) as ScreenName;
}

export function lettersOf(copy: CartCopy): string {
  const { exports } = copy;
  const screen = screenName(copy);
  if (screen === "Initials") return exports.isEntryFull() ? "" : ALPHABET;
  if (screen !== "Word" || exports.isOver()) return "";
  const tiles = Array.from({ length: exports.rackLength() }, (_, tile) => tile);
  const loose = tiles.filter((tile) => exports.placeOf(tile) < 0).map(exports.letterOf);
  return [...ALPHABET].filter((letter) => loose.includes(letter.charCodeAt(0))).join("");
}

export function readScreen(copy: CartCopy): Reading {
  const { exports } = copy;
  const placed: (Part & { x: number; y: number })[] = [];
  const buttons: ScreenButton[] = [];
  let button: ScreenButton | undefined;
  let next = PLAIN;
  copy.listenWhile(
    {
      onRole: (role, revision) => (next = { role: nameIn(Role, role) as Part["role"], revision }),
      onButton(box, isHighlighted) {
        button = box
          ? { texts: [], isHighlighted: isHighlighted !== 0, area: areaOf(exports, box) }
          : undefined;
        if (button) buttons.push(button);
      },
      onText(glyphs, length, x, y) {
        const marked = textAt(copy.memory.subarray(glyphs, glyphs + length));
        const text = marked.replaceAll("\f", "").trim();
        if (text && button) button.texts.push(text);
        else if (text) placed.push({ ...next, text, marked, x, y });
        next = PLAIN;
      },
    },
    exports.drawScreen,
  );
  const parts = placed
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(({ role, revision, text, marked }) => ({ role, revision, text, marked }));
  return {
    texts: parts.map(({ text }) => text),
    parts,
    buttons,
    keys: KEYS.map((key) => textAt(copy.memory.subarray(exports.keyAction(key)))),
    keyAreas: KEYS.map((key) => areaOf(exports, exports.keyBox(key))),
  };
}

function textAt(glyphs: Uint8Array): string {
  let text = "";
  for (let at = 0; at < glyphs.length && glyphs[at] !== Code.End; at++) {
    const code = glyphs[at];
    if (code !== Code.Icon) text += LAYOUT[code] ?? SYMBOLS.get(code) ?? String.fromCharCode(code);
    else text += `[${Object.values(pieceOf(glyphs[++at] - Code.FirstGlyph)).join(" ")}]`;
  }
  return text;
}
