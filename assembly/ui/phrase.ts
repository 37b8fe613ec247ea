import { Text, TEXTS } from "../../build/generated/text";
import { Bytes } from "../core/arrays";
import { DIGIT_ZERO, LETTER_K } from "../core/ascii";
import { Figure, figures } from "../core/figures";

/** The bytes of a packed text. The packer reads this enum. */
export const enum Code {
  End = 0,
  NewLine = 1,
  /** The rest of the line goes to the right edge. */
  Tab = 2,
  /** Starts a line in the large font. */
  Large = 3,
  /** Starts a line with the piece that the next byte names, counted from `FirstGlyph`. */
  Icon = 4,
  FirstFigure = 8,
  FirstGlyph = 32,
}

const CAPACITY: i32 = 640;

/** The text last spelled out: glyphs and layout codes, closed by `Code.End`. */
export const phrase = Bytes.over(memory.data(CAPACITY), CAPACITY);

/** A `Text` counts from the packed texts, which keeps the constants short. */
export function textAt(address: usize): Text {
  return <i32>(address - TEXTS);
}

export function byteOf(text: Text): i32 {
  return load<u8>(TEXTS + text);
}

/** One item of a list. A list's items follow each other, and an empty one closes it. */
export function item(list: Text, index: i32): Text {
  let at = TEXTS + list;
  for (; index > 0; index--) while (load<u8>(at++) != Code.End);
  return textAt(at);
}

export function itemCount(list: Text): i32 {
  let count = 0;
  for (; byteOf(list) != Code.End; list = item(list, 1)) count++;
  return count;
}

/** Fills `phrase`. With `brief`, numbers of seven digits are given in thousands. */
export function spell(text: Text, brief: bool): void {
  phrase[appendText(0, text, brief)] = Code.End;
}

function appendText(at: i32, text: Text, brief: bool): i32 {
  for (; byteOf(text) != Code.End; text++) at = append(at, byteOf(text), brief);
  return at;
}

function append(at: i32, code: i32, brief: bool): i32 {
  if (code < Code.FirstGlyph && code >= Code.FirstFigure) {
    const value = figures[code - Code.FirstFigure];
    if (code == Code.FirstFigure + Figure.Name) return appendText(at, value, brief);
    if (!brief || value < 1_000_000) return appendNumber(at, value);
    at = appendNumber(at, value / 1000);
    code = LETTER_K;
  }
  phrase[at] = code;
  return at + 1;
}

function appendNumber(at: i32, value: u32): i32 {
  if (value >= 10) at = appendNumber(at, value / 10);
  phrase[at] = DIGIT_ZERO + (value % 10);
  return at + 1;
}
