// The screen on top, and what it says.

import { BORROWED_CODES, Code, Figure, Role, ScreenKind } from "../../build/generated/facts.ts";
import { type Area, areaOf } from "./area.ts";
import type { CartCopy } from "./cart-copy.ts";
import { nameIn, pieceOf } from "./names.ts";

export type ScreenName = keyof typeof ScreenKind;

export type RoleName = keyof typeof Role;

export interface ScreenButton {
  /** Its label, and then whatever else is on it. */
  texts: string[];
  role: RoleName;
  isHighlighted: boolean;
  area: Area;
  /** For one that stands for a level of the mode with this tag. */
  level?: { tag: number; grade: number; isOpen: boolean };
}

/** A number beside a board. `assembly/core/observed.ts` says which of them have a `subject`. */
export interface ShownFigure {
  name: keyof typeof Figure;
  value: number;
  subject: number;
}

export interface Part {
  text: string;
  /** The same, with a form feed at the start of each line that is marked as large. */
  marked: string;
  role: RoleName;
  /** It changes when the same news is told again. */
  revision: number;
  figures: ShownFigure[];
  area: Area;
}

/** A text has a new line and a tab where the cart's has, and a piece's name in brackets for its icon. */
export interface Reading {
  /** All texts but those on buttons and keys, from the top of the screen down. */
  parts: Part[];
  /** The rows of a menu or dialog, the cells of a grid, or those beside a game. */
  buttons: ScreenButton[];
  /** What 2nd, APPS and CLEAR do. The action is empty for one that does nothing. */
  keys: { action: string; role: RoleName; area: Area }[];
}

const KEYS = [0, 1, 2];
const LINE_PITCH = 7;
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
  const { exports, memory } = copy;
  const parts: Part[] = [];
  const buttons: ScreenButton[] = [];
  let button: ScreenButton | undefined;
  let next = PLAIN;
  copy.listenWhile(
    {
      onRole(role, revision) {
        // A button's own role is told before that of the sign on it.
        if (next === PLAIN || !button) next = { role: roleNamed(role), revision };
      },
      onButton(box, isLit) {
        const area = areaOf(exports, box);
        button = box ? { texts: [], role: "Plain", isHighlighted: isLit !== 0, area } : undefined;
        if (button) buttons.push(button);
      },
      onText(source, glyphs, length, box, top) {
        const marked = textAt(memory.subarray(glyphs, glyphs + length));
        const text = marked.replaceAll("\f", "").trim();
        const role = roleNamed(exports.roleOf(source) || Role[next.role]);
        if (text && button) {
          button.texts.push(text);
          if (button.role === "Plain") button.role = role;
        } else if (text) {
          const area = placeOf(marked, areaOf(exports, box), top);
          parts.push({ ...next, role, text, marked, figures: [], area });
          exports.tellFiguresIn(source);
        }
        next = PLAIN;
      },
      onFigure(figure, value, subject) {
        const name = nameIn(Figure, figure) as ShownFigure["name"];
        parts.at(-1)?.figures.push({ name, value, subject });
      },
    },
    exports.drawScreen,
  );
  if (screenName(copy) === "Levels")
    buttons.forEach((each, index) => (each.level = levelAt(copy, index)));
  return {
    parts: parts.sort(({ area: a }, { area: b }) => a[1] - b[1] || a[0] - b[0]),
    buttons,
    keys: KEYS.map((key) => keyAt(copy, key)),
  };
}

/** Roughly: each line counts as one of the small font, and a text at the right edge as a third of its box. */
function placeOf(text: string, [left, , width]: Area, top: number): Area {
  const indent = text.startsWith("\t") ? (2 * width) / 3 : 0;
  return [left + indent, top, width - indent, LINE_PITCH * text.split("\n").length];
}

function roleNamed(role: number): RoleName {
  return nameIn(Role, role) as RoleName;
}

function levelAt({ exports }: CartCopy, index: number): ScreenButton["level"] {
  const [tag, grade] = [exports.modeTag(), exports.gradeOfLevel(index)];
  return { tag, grade, isOpen: exports.isLevelOpen(index) !== 0 };
}

function keyAt({ exports, memory }: CartCopy, key: number): Reading["keys"][number] {
  const text = exports.keyAction(key);
  return {
    action: textAt(memory.subarray(exports.spellOut(text))),
    role: roleNamed(exports.roleOf(text)),
    area: areaOf(exports, exports.keyBox(key)),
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
