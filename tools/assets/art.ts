import { assetLines, paragraphs } from "../lib/asset-files.ts";
import { FIRST_GLYPH, GLYPH_COUNT, readFont } from "./fonts.ts";
import { DataModule, littleEndian16 } from "./module.ts";

const SHADES = ".-+#";

/** The pictures of an art file, each a list of rows. */
export function readPictures(name: string): string[][] {
  const [rows] = paragraphs(assetLines(`assets/art/${name}.txt`));
  const pictures = rows[0].split(/ +/).map((_, index) => rows.map((row) => row.split(/ +/)[index]));
  const width = pictures[0][0].length;
  if (pictures.flat().some((row) => row?.length !== width || /[^.\-+#]/.test(row))) {
    throw new Error(`the pictures in ${name}.txt must be of one size, and drawn with ${SHADES}`);
  }
  return pictures;
}

export function shadeOf(pixel: string): number {
  return SHADES.indexOf(pixel);
}

/** Four colours each, as 0xRRGGBB, from paper to ink. */
export function readPalettes(): number[][] {
  const [lines] = paragraphs(assetLines("assets/art/palettes.txt"));
  return lines.map((line) => line.split(" ").map((colour) => parseInt(colour, 16)));
}

/** Pictures side by side behind the fields of the cart's `Sheet`, first pixel in the high bits. */
function sheet(pictures: string[][], pictureWidth: number): number[] {
  const rows = pictures[0].map((_, y) => pictures.map((picture) => picture[y]).join(""));
  const pixels = [...rows.join("")];
  const depth = pixels.some((pixel) => pixel === "-" || pixel === "+") ? 2 : 1;
  const bytes = new Uint8Array(Math.ceil((pixels.length * depth) / 8));
  pixels.forEach((pixel, index) => {
    const bit = index * depth;
    bytes[bit >> 3] |= (shadeOf(pixel) >> (2 - depth)) << (8 - depth - (bit % 8));
  });
  return [...littleEndian16(rows[0].length), pictureWidth, rows.length, depth - 1, ...bytes];
}

export function packArt(): DataModule {
  const module = new DataModule();
  for (const name of ["large-pieces", "small-pieces", "specials", "marks", "logo"]) {
    const pictures = readPictures(name);
    module.bytes(name.toUpperCase().replace("-", "_"), sheet(pictures, pictures[0][0].length));
  }
  for (const name of ["large", "small"] as const) {
    const font = readFont(name);
    const glyphs: string[][] = [];
    const edges = [0];
    for (let index = 0; index < GLYPH_COUNT; index++) {
      const glyph = font.get(FIRST_GLYPH + index);
      if (glyph) glyphs.push(glyph);
      edges.push(edges[index] + (glyph?.[0].length ?? 0));
    }
    module.bytes(`${name.toUpperCase()}_FONT`, sheet(glyphs, 0));
    module.shorts(`${name.toUpperCase()}_EDGES`, edges);
  }
  const colours = readPalettes().flat();
  module.shorts(
    "PALETTES",
    colours.flatMap((colour) => [colour & 0xffff, colour >> 16]),
  );
  return module;
}
