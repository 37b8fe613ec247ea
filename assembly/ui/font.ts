import { LARGE_EDGES, LARGE_FONT, SMALL_EDGES, SMALL_FONT } from "../../build/generated/art";
import { Text } from "../../build/generated/text";
import { Bytes } from "../core/arrays";
import { Role, tellRole, tellText } from "../core/observed";
import { addressOf, textAt } from "../core/texts";
import { Box, box } from "./box";
import { clip, Shade, stamp, useShades } from "./canvas";
import { Code, phrase, spell } from "./phrase";
import { drawPiece, SMALL_CELL } from "./pieces";

/** A style is a `Shade` plus any of these. */
export const enum Style {
  Centre = 8,
  Large = 16,
  /** Centred from top to bottom. */
  Middle = 32,
}

/** The usual style of a short label: in the middle of its box both ways. */
export const CENTRED: i32 = Style.Centre | Style.Middle;

const SHADE_BITS: i32 = 7;
const SMALL_HEIGHT: i32 = 5;
const LARGE_HEIGHT: i32 = 7;
/** Between one line and the next. */
const LEADING: i32 = 2;
/** A box narrower than this can't hold seven digits. */
const NARROW: i32 = 29;

const letter = Bytes.over(memory.data(2), 2);

/** Draws a text. In a narrow box, a large line that is too wide is set in the small font. */
export function print(text: Text, area: Box, style: i32): void {
  if (!clip.shows(area)) return;
  spell(text, area.width < NARROW);
  let y = area.y;
  if (style & Style.Middle) y += (area.height - phraseHeight(style)) >> 1;
  tellText(text.offset, phrase.address, i32.MAX_VALUE, area, y);
  let at = 0;
  do {
    const pitch = linePitch(at, style);
    assert(y + pitch - LEADING <= area.bottom || phrase[at] == Code.End, "text is too tall");
    at = y < clip.bottom && y + pitch > clip.top ? drawLine(at, area, y, style) : lineEnd(at);
    y += pitch;
  } while (phrase[at++] != Code.End);
}

/** Draws one ASCII character, large, in the middle of a box. */
export function printLetter(character: i32, area: Box, shade: Shade): void {
  letter[0] = character;
  tellRole(Role.Letter, 0);
  print(textAt(letter.address), area, shade | Style.Large | CENTRED);
}

/** Draws one small glyph of a text, much more cheaply than `print` would. */
export function printMark(marks: Text, index: i32, x: i32, y: i32, shade: Shade): void {
  const edges = edgeTable(false) + ((<i32>load<u8>(addressOf(marks) + index)) << 1);
  if (isDefined(OBSERVER))
    tellText(marks.offset, addressOf(marks) + index, 1, box(x, y, SMALL_HEIGHT, SMALL_HEIGHT), y);
  useShades(shade << 4);
  stamp(SMALL_FONT, load<u16>(edges), x, y, load<u16>(edges, 2) - load<u16>(edges), SMALL_HEIGHT);
}

export function textHeight(text: Text, style: i32): i32 {
  spell(text, false);
  return phraseHeight(style);
}

/** The width of a text of one line. */
export function textWidth(text: Text, style: i32): i32 {
  spell(text, false);
  return runWidth(0, (style & Style.Large) != 0);
}

function lineEnd(at: i32): i32 {
  while (phrase[at] > Code.NewLine) at++;
  return at;
}

function isLarge(at: i32, style: i32): bool {
  return phrase[at] == Code.Large || (style & Style.Large) != 0;
}

function linePitch(at: i32, style: i32): i32 {
  if (phrase[at] == Code.Icon) return SMALL_CELL + LEADING;
  // An empty line is only a gap between paragraphs.
  if (phrase[at] == Code.NewLine) return 2 * LEADING;
  return (isLarge(at, style) ? LARGE_HEIGHT : SMALL_HEIGHT) + LEADING;
}

function phraseHeight(style: i32): i32 {
  let height = -LEADING;
  let at = 0;
  do {
    height += linePitch(at, style);
    at = lineEnd(at);
  } while (phrase[at++] != Code.End);
  return height;
}

/** Returns where the line ends. */
function drawLine(at: i32, area: Box, y: i32, style: i32): i32 {
  let x = area.x;
  let large = isLarge(at, style);
  if (phrase[at] == Code.Large) at++;
  if (phrase[at] == Code.Icon) {
    // A centred one has the line to itself.
    const indent = style & Style.Centre ? (area.width - SMALL_CELL) >> 1 : 0;
    drawPiece(phrase[at + 1] - Code.FirstGlyph, x + indent, y, SMALL_CELL, 0);
    if (indent > 0) return at + 2;
    at += 2;
    x += SMALL_CELL + 4;
    y += 4;
  }
  if (large && area.width < NARROW && runWidth(at, true) > area.width) large = false;
  if (style & Style.Centre) x += (area.width - runWidth(at, large)) >> 1;
  assert(x >= area.x, "text is too wide");
  useShades((style & SHADE_BITS) << 4);
  const font = large ? LARGE_FONT : SMALL_FONT;
  const table = edgeTable(large);
  const height = large ? LARGE_HEIGHT : SMALL_HEIGHT;
  for (let code = phrase[at]; code > Code.NewLine; code = phrase[++at]) {
    if (code == Code.Tab) {
      assert(x < area.right - runWidth(at + 1, large), "text runs into itself");
      x = area.right - runWidth(at + 1, large);
      continue;
    }
    const left = <i32>load<u16>(table + (code << 1));
    const width = load<u16>(table + (code << 1), 2) - left;
    if (code != Code.FirstGlyph) stamp(font, left, x, y, width, height);
    x += width + 1;
  }
  assert(x - 1 <= area.right, "text is too wide");
  return at;
}

/** By glyph code, where each starts in its font's sheet; it ends where the next starts. */
function edgeTable(large: bool): usize {
  return (large ? LARGE_EDGES : SMALL_EDGES) - (Code.FirstGlyph << 1);
}

/** The width of the glyphs from `at` up to the next layout code. */
function runWidth(at: i32, large: bool): i32 {
  const table = edgeTable(large);
  let width = -1;
  for (; phrase[at] >= Code.FirstGlyph; at++) {
    const edges = table + (phrase[at] << 1);
    width += load<u16>(edges, 2) - load<u16>(edges) + 1;
  }
  return width;
}
