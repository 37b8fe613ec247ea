import { LARGE_PIECES, SMALL_PIECES, SPECIALS } from "../../build/generated/art";
import { clamp } from "../core/numbers";
import { box } from "./box";
import { fill, Shade, sprite } from "./canvas";

export const LARGE_CELL: i32 = 16;
export const SMALL_CELL: i32 = 12;

/** How a piece is shaded. The first four are the steps of a fade. */
export const enum Look {
  Solid,
  Faded,
  Faint,
  Gone,
  /** Light on a dark ground. */
  Negative,
}

const PIECE_SHADES = memory.data<u16>([0x4320, 0x3220, 0x2200, 0x0000, 0x1234]);
/** A badge's lightest shade is see-through, and its second is paper. */
export const BADGE_SHADES: i32 = 0x4310;

/** Draws a piece in a cell of `size` pixels. Its low three bits are its kind, and the rest its badge, which in a small cell comes with a grey ground. */
export function drawPiece(piece: i32, x: i32, y: i32, size: i32, look: Look): void {
  const sheet = size == LARGE_CELL ? LARGE_PIECES : SMALL_PIECES;
  const kind = piece & 7;
  const hasBadge = piece != kind && (look == Look.Solid || look == Look.Negative);
  if (hasBadge && look == Look.Solid && size != LARGE_CELL)
    fill(box(x, y, size, size), Shade.Light);
  if (kind != 0) sprite(sheet, kind - 1, x, y, load<u16>(PIECE_SHADES + (look << 1)));
  if (!hasBadge) return;
  // A badge goes in the corner, and what has no kind in the middle.
  const margin = (size - SMALL_CELL) >> (kind == 0 ? 1 : 0);
  sprite(SPECIALS, (piece >> 3) - 1, x + margin, y + margin, BADGE_SHADES);
}

/** The look of a piece so many steps into a fade. */
export function fadedBy(steps: i32): Look {
  return clamp(steps, Look.Solid, Look.Gone);
}
