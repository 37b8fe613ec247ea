import { assetLines, paragraphs } from "../lib/asset-files.ts";
import { FIRST_GLYPH, GLYPH_COUNT, readFont } from "./fonts.ts";
import { DataModule, littleEndian16 } from "./module.ts";

const SHADES = ".-+#";
/** A piece is opaque, so it has a sign for paper, and its "." is see-through. */
const PIECE_SHADES = "o-+#";
const PLAIN_SHEETS = [
  "large-shells",
  "small-shells",
  "large-emblems",
  "small-emblems",
  "marks",
  "logo",
  "star",
];

/** The pictures of an art file, each a list of rows. */
export function readPictures(name: string): string[][] {
  const pictures = paragraphs(assetLines(`assets/art/${name}.txt`)).flatMap((rows) =>
    rows[0].split(/ +/).map((_, index) => rows.map((row) => row.split(/ +/)[index])),
  );
  const width = pictures[0][0].length;
  if (pictures.flat().some((row) => row?.length !== width || /[^.o\-+#]/.test(row))) {
    throw new Error(`the pictures in ${name}.txt must be of one size, and drawn with .o-+#`);
  }
  return pictures;
}

export function shadeOf(pixel: string): number {
  return pixel === "o" ? 0 : SHADES.indexOf(pixel);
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

/**
 * A pixel has four values, and one is see-through. So each piece has three shades of its own, which
 * `PIECE_SHADES` gives as the console's DRAW_COLORS.
 */
function packPieces(module: DataModule): void {
  const sizes = { LARGE: readPictures("large-pieces"), SMALL: readPictures("small-pieces") };
  const inks = sizes.SMALL.map((picture, index) => {
    const pixels = [...picture, ...(sizes.LARGE[index] ?? [])].join("");
    const used = [...PIECE_SHADES].filter((shade) => pixels.includes(shade));
    if (used.length > 3) throw new Error(`piece ${index + 1} has four shades, and may have three`);
    return used.join("").padStart(4);
  });
  for (const [size, pictures] of Object.entries(sizes)) {
    const values = pictures.map((rows, index) =>
      rows.map((row) => row.replace(/[^.]/g, (shade) => SHADES[inks[index].indexOf(shade)])),
    );
    module.bytes(`${size}_PIECES`, sheet(values, pictures[0].length));
  }
  const colours = (ink: string): number =>
    [...ink].reduceRight((sum, shade) => sum * 16 + PIECE_SHADES.indexOf(shade) + 1, 0);
  module.shorts("PIECE_SHADES", inks.map(colours));
}

export function packArt(): DataModule {
  const module = new DataModule();
  packPieces(module);
  for (const name of PLAIN_SHEETS) {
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
