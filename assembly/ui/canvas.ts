import { blitSub, rect } from "../console/env";
import { DRAW_COLORS, SCREEN_SIZE } from "../console/registers";
import { single } from "../core/memory";
import { Box, box, NOWHERE } from "./box";

/** The four greys, lightest first, as DRAW_COLORS numbers them. */
export const enum Shade {
  Paper = 1,
  Light,
  Mid,
  Ink,
}

export const SCREEN = box(0, 0, SCREEN_SIZE, SCREEN_SIZE);

/** Nothing is drawn outside these edges. */
@unmanaged
class Clip {
  area: Box;
  left: i32;
  top: i32;
  right: i32;
  bottom: i32;

  shows(area: Box): bool {
    return area.overlap(this.area) != NOWHERE;
  }

  set(area: Box): void {
    this.area = area;
    this.left = area.x;
    this.top = area.y;
    this.right = area.right;
    this.bottom = area.bottom;
  }
}

export const clip = single<Clip>();

/** A row of pictures, as the asset packer lays it out. The pixels follow these fields. */
@unmanaged
export class Sheet {
  stride: u16;
  /** Of one picture; 0 for a font, whose glyphs differ. */
  width: u8;
  height: u8;
  /** The console's blit flags: 1 for four shades, 0 for two. */
  flags: u8;
}

/** Draws part of a sheet, or a plain rectangle if there is no sheet, within the clip. */
export function stamp(sheet: usize, sheetX: i32, x: i32, y: i32, width: i32, height: i32): void {
  const top = max(y, clip.top);
  height = min(y + height, clip.bottom) - top;
  // A blit of no width or height would kill the native player.
  if (height <= 0) return;
  const left = max(x, clip.left);
  width = min(x + width, clip.right) - left;
  if (width <= 0) return;
  if (sheet == 0) rect(left, top, width, height);
  else {
    const header = changetype<Sheet>(sheet);
    const pixels = sheet + offsetof<Sheet>();
    sheetX += left - x;
    blitSub(pixels, left, top, width, height, sheetX, top - y, header.stride, header.flags);
  }
}

/** Chooses a shade for each of a sheet's own, a nibble each from the lowest; 0 is see-through. */
export function useShades(shades: i32): void {
  store<u16>(DRAW_COLORS, shades);
}

export function sprite(sheet: usize, index: i32, x: i32, y: i32, shades: i32): void {
  const header = changetype<Sheet>(sheet);
  useShades(shades);
  stamp(sheet, index * header.width, x, y, header.width, header.height);
}

export function fill(area: Box, shade: Shade): void {
  useShades(shade);
  stamp(0, 0, area.x, area.y, area.width, area.height);
}

/** A band just inside a box, with the corner pixels left out. */
export function border(area: Box, thickness: i32, shade: Shade): void {
  const x = area.x;
  const y = area.y;
  const width = area.width;
  const height = area.height;
  useShades(shade);
  stamp(0, 0, x + 1, y, width - 2, thickness);
  stamp(0, 0, x + 1, y + height - thickness, width - 2, thickness);
  stamp(0, 0, x, y + 1, thickness, height - 2);
  stamp(0, 0, x + width - thickness, y + 1, thickness, height - 2);
}

export function outline(area: Box, shade: Shade): void {
  // Most repaints lie well inside the box and miss the line.
  if (area.inset(1, 1).overlap(clip.area) != clip.area) border(area, 1, shade);
}

/** A filled box with a rounded border. */
export function card(area: Box, edge: Shade, face: Shade): void {
  outline(area, edge);
  fill(area.inset(1, 1), face);
}

/** A framed sheet of paper that casts a shadow. */
export function window(area: Box): void {
  border(area.moved(2, 2), 3, Shade.Mid);
  card(area, Shade.Ink, Shade.Paper);
}
