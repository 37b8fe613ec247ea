import {
  LARGE_EMBLEMS,
  LARGE_PIECES,
  LARGE_SHELLS,
  PIECE_SHADES,
  SMALL_EMBLEMS,
  SMALL_PIECES,
  SMALL_SHELLS,
} from "../../build/generated/art";
import { clamp } from "../core/numbers";
import { Shade, sprite } from "./canvas";

export const LARGE_CELL: i32 = 16;
export const SMALL_CELL: i32 = 12;

// Among the pictures, the diamond's facet follows the kinds, and then come the things that have no kind.
const DIAMOND: i32 = 2;
const FACET: i32 = 7;
const FIRST_THING: i32 = 3;
const EMBLEM_MARGIN: i32 = 3;

/** How a piece is shaded. The first four are the steps of a fade. */
export const enum Look {
  Solid,
  Faded,
  Faint,
  Gone,
  /** All of it as light as paper. */
  Halo,
}

/** For each look, the shades of a picture's three inks. A solid picture has shades of its own. */
const LOOKS = memory.data<u16>([0x4000, 0x3200, 0x2200, 0x0000, 0x1110]);

/** Draws a piece in a cell of `size` pixels. Its low three bits are its kind, and the rest its sort. */
export function drawPiece(piece: i32, x: i32, y: i32, size: i32, look: Look): void {
  const kind = piece & 7;
  const sort = piece >> 3;
  const isLarge = size == LARGE_CELL;
  if (piece == 0 || look == Look.Gone) return;
  if (kind == 0) drawPicture(FACET + 1 + sort - FIRST_THING, x, y, isLarge, look);
  else if (sort == 0) drawPicture(kind - 1, x, y, isLarge, look);
  else {
    const darkest = (<i32>load<u16>(LOOKS + 2 * look)) >> 12;
    sprite(isLarge ? LARGE_SHELLS : SMALL_SHELLS, sort - 1, x, y, darkest << 4);
    const emblems = isLarge ? LARGE_EMBLEMS : SMALL_EMBLEMS;
    sprite(emblems, kind - 1, x + EMBLEM_MARGIN, y + EMBLEM_MARGIN, Shade.Paper << 4);
  }
}

function drawPicture(picture: i32, x: i32, y: i32, isLarge: bool, look: Look): void {
  const shades = look == Look.Solid ? PIECE_SHADES + 2 * picture : LOOKS + 2 * look;
  sprite(isLarge ? LARGE_PIECES : SMALL_PIECES, picture, x, y, load<u16>(shades));
  if (picture == DIAMOND && look == Look.Solid) drawPicture(FACET, x, y, isLarge, look);
}

/** The look of a piece so many steps into a fade. */
export function fadedBy(steps: i32): Look {
  return clamp(steps, Look.Solid, Look.Gone);
}
