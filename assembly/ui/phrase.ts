import { blanks, Text } from "../../build/generated/text";
import { Bytes } from "../core/arrays";
import { DIGIT_ZERO, LETTER_K } from "../core/ascii";
import { addressOf } from "../core/texts";

// A text that quotes values has blanks of its own, which its function fills, as in
// `Text.pageOf(page, total)`. They hold until it is called again.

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
  /** The next byte says which of `blanks` holds the number, the text or the piece that goes here. */
  Number = 5,
  Quote = 6,
  Piece = 7,
  FirstGlyph = 32,
}

const CAPACITY: i32 = 640;

/** The text last spelled out: glyphs and layout codes, closed by `Code.End`. */
export const phrase = Bytes.over(memory.data(CAPACITY), CAPACITY);

/** Fills `phrase`. With `brief`, numbers of seven digits are given in thousands. */
export function spell(text: Text, brief: bool): void {
  phrase[appendText(phrase, 0, text, brief)] = Code.End;
}

/** Spells a text out in `to`, and returns where it ends. */
export function appendText(to: Bytes, at: i32, text: Text, brief: bool): i32 {
  for (let next = addressOf(text); load<u8>(next) != Code.End; next++) {
    const code = <i32>load<u8>(next);
    if (!isBlank(code)) {
      to[at++] = code;
      continue;
    }
    const value = blanks[load<u8>(++next)];
    if (code == Code.Quote) at = appendText(to, at, changetype<Text>(value), brief);
    else if (code == Code.Piece) to[at++] = Code.FirstGlyph + value;
    else if (!brief || value < 1_000_000) at = appendNumber(to, at, value);
    else {
      at = appendNumber(to, at, value / 1000);
      to[at++] = LETTER_K;
    }
  }
  return at;
}

/** Whether it is one of the codes from `Number` to `Piece`. */
function isBlank(code: i32): bool {
  return <u32>(code - Code.Number) <= <u32>(Code.Piece - Code.Number);
}

function appendNumber(to: Bytes, at: i32, value: u32): i32 {
  if (value >= 10) at = appendNumber(to, at, value / 10);
  to[at] = DIGIT_ZERO + (value % 10);
  return at + 1;
}
