import { PNG } from "pngjs";
import { SIZE } from "./drawing.ts";

/** What the screen shows: a shade from 0 to 3 for each pixel, and the four colours. */
export interface Picture {
  shades: Uint8Array;
  palette: number[];
}

export function pictureOf(source: { framebuffer: Uint8Array; palette: number[] }): Picture {
  const { framebuffer, palette } = source;
  const shades = new Uint8Array(SIZE * SIZE);
  for (let at = 0; at < shades.length; at++)
    shades[at] = (framebuffer[at >> 2] >> ((at & 3) * 2)) & 3;
  return { shades, palette };
}

export function enlarge(shades: Uint8Array, scale: number): Uint8Array {
  const side = SIZE * scale;
  return new Uint8Array(side * side).map(
    (_, at) => shades[Math.floor(at / side / scale) * SIZE + Math.floor((at % side) / scale)],
  );
}

const GAP = 4;

/** Pictures in a grid, enlarged; a single one has no border. */
export function toPng(pictures: Picture[], scale = 1, columns = pictures.length): Buffer {
  const side = SIZE * scale;
  const pitch = side + GAP;
  const rows = Math.ceil(pictures.length / columns);
  const png = new PNG({ width: columns * pitch - GAP, height: rows * pitch - GAP });
  png.data.fill(255);
  pictures.forEach(({ shades, palette }, index) => {
    const corner = Math.floor(index / columns) * pitch * png.width + (index % columns) * pitch;
    enlarge(shades, scale).forEach((shade, at) => {
      const offset = Math.floor(at / side) * png.width + (at % side);
      png.data.writeUIntBE(palette[shade], (corner + offset) * 4, 3);
    });
  });
  return PNG.sync.write(png, { colorType: 2 });
}
