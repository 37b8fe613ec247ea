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

const GAP = 4;

/** Pictures in a grid, enlarged; a single one has no border. */
export function toPng(pictures: Picture[], scale = 1, columns = pictures.length): Buffer {
  const pitch = SIZE * scale + GAP;
  const rows = Math.ceil(pictures.length / columns);
  const png = new PNG({ width: columns * pitch - GAP, height: rows * pitch - GAP });
  png.data.fill(255);
  pictures.forEach(({ shades, palette }, index) => {
    const corner = Math.floor(index / columns) * pitch * png.width + (index % columns) * pitch;
    for (let y = 0; y < SIZE * scale; y++) {
      for (let x = 0; x < SIZE * scale; x++) {
        const shade = shades[Math.floor(y / scale) * SIZE + Math.floor(x / scale)];
        png.data.writeUIntBE(palette[shade], (corner + y * png.width + x) * 4, 3);
      }
    }
  });
  return PNG.sync.write(png, { colorType: 2 });
}
