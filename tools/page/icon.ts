import { PNG } from "pngjs";
import { readPalettes, readPictures, shadeOf } from "../assets/art.ts";

const PIECE = 2;

/** A PNG of one of the pieces, enlarged, with a margin that a round mask may cut into. */
export function icon(side: number, margin = 0): Buffer {
  const rows = readPictures("large-pieces")[PIECE];
  const [palette] = readPalettes();
  const scale = (side - 2 * margin) / rows.length;
  const png = new PNG({ width: side, height: side });
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [at % side, Math.floor(at / side)].map((place) =>
      Math.floor((place - margin) / scale),
    );
    png.data.writeUInt32BE(palette[shadeOf(rows[y]?.[x] ?? ".")] * 256 + 255, at * 4);
  }
  return PNG.sync.write(png);
}
