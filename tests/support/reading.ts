import assert from "node:assert/strict";
import { glyphCode, readFont } from "../../tools/assets/fonts.ts";

const FONTS = [readFont("small"), readFont("large")];

function drawn(font, text) {
  const glyphs = [...text].map((character) => font.get(glyphCode(character)));
  if (glyphs.includes(undefined)) return undefined;
  return glyphs[0].map((_, row) => glyphs.map((glyph) => glyph[row]).join("."));
}

/** Whether a text stands anywhere on the screen, in either font and any shade. */
export function shows(player, text) {
  const { shades } = player.picture;
  return FONTS.some((font) => {
    const rows = drawn(font, text);
    if (!rows) return false;
    const pixels = rows.flatMap((row, y) =>
      [...row].map((pixel, x) => [y * 160 + x, pixel === "#"]),
    );
    const [firstInk] = pixels.find(([, ink]) => ink);
    return shades.some((_, at) =>
      pixels.every(([offset, ink]) => (shades[at + offset] === shades[at + firstInk]) === ink),
    );
  });
}

export function assertShows(player, ...texts) {
  for (const text of texts) assert.ok(shows(player, text), `"${text}" is not on the screen`);
}

export function assertHides(player, ...texts) {
  for (const text of texts) assert.ok(!shows(player, text), `"${text}" is on the screen`);
}
