// Reads the screen, by looking for the glyphs of the cart's own fonts.

import assert from "node:assert/strict";
import { type Font, glyphCode, readFont } from "../../tools/assets/fonts.ts";
import { readTexts } from "../../tools/assets/text-files.ts";
import { SIZE } from "../../tools/console/drawing.ts";
import type { Picture } from "../../tools/console/picture.ts";
import type { Area, Point } from "./places.ts";

const FONTS = { small: readFont("small"), large: readFont("large") };
type FontName = keyof typeof FONTS;

interface Screen {
  picture: Picture;
}

export interface Sighting {
  centre: Point;
  shade: number;
}

function drawn(font: Font, text: string): string[] | undefined {
  const glyphs = [...text].map((character) => font.get(glyphCode(character)));
  if (!glyphs.every((glyph) => glyph !== undefined)) return undefined;
  return glyphs[0].map((_, row) => glyphs.map((glyph) => glyph[row]).join("."));
}

/** The lowest place where a text stands, in any shade. A text that can't be drawn is a mistake. */
export function find(
  screen: Screen,
  text: string,
  fonts: FontName[] = ["large", "small"],
): Sighting | undefined {
  const { shades } = screen.picture;
  const drawings = fonts
    .map((name) => drawn(FONTS[name], text))
    .filter((rows) => rows !== undefined);
  if (drawings.length === 0) throw new Error(`no font can draw "${text}"`);
  for (const rows of drawings) {
    const pixels = rows.flatMap((row, y) =>
      [...row].map((pixel, x) => ({ offset: y * SIZE + x, isInk: pixel === "#" })),
    );
    const firstInk = pixels.find(({ isInk }) => isInk)?.offset ?? 0;
    const at = shades.findLastIndex((_, at) =>
      pixels.every(
        ({ offset, isInk }) => (shades[at + offset] === shades[at + firstInk]) === isInk,
      ),
    );
    if (at < 0) continue;
    const centre: Point = [(at % SIZE) + (rows[0].length >> 1), Math.floor(at / SIZE) + 2];
    return { centre, shade: shades[at + firstInk] };
  }
  return undefined;
}

export function shows(screen: Screen, text: string): boolean {
  return find(screen, text) !== undefined;
}

export function assertShows(screen: Screen, ...texts: string[]): void {
  for (const text of texts) assert.ok(shows(screen, text), `"${text}" is not on the screen`);
}

const wordsIn = (text: string): string[] => text.match(/[A-Z]+/g) ?? [];
const CART_WORDS = new Set(readTexts().flatMap(({ items }) => items.flatMap(wordsIn)));

/** A text with a word that the cart never uses would be hidden on every screen, so it is refused. */
export function assertHides(screen: Screen, ...texts: string[]): void {
  for (const text of texts) {
    assert.ok(!shows(screen, text), `"${text}" is on the screen`);
    assert.ok(
      wordsIn(text).every((word) => CART_WORDS.has(word)),
      `the cart never says "${text}"`,
    );
  }
}

/** A rectangle of the screen as a string of shades. */
export function region(screen: Screen, [x, y, width, height]: Area): string {
  const { shades } = screen.picture;
  return Array.from({ length: height }, (_, row) =>
    shades.subarray((y + row) * SIZE + x, (y + row) * SIZE + x + width).join(""),
  ).join("\n");
}

/** Only a dialog has a light grey corner. */
export function showsDialog(screen: Screen): boolean {
  return screen.picture.shades[0] === 1;
}
