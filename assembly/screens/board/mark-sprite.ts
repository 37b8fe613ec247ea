import { MARKS } from "../../../build/generated/art";
import { sprite } from "../../ui/canvas";

/** In the order of their pictures. */
export const enum Mark {
  Left,
  Right,
  Up,
  Down,
  Glint,
}

const MARK_SIZE: i32 = 9;
/** Its lightest shade is see-through, and its second is paper. */
const MARK_SHADES: i32 = 0x4310;

/** Draws a mark with its middle at a point. */
export function drawMark(mark: Mark, x: i32, y: i32): void {
  sprite(MARKS, mark, x - (MARK_SIZE >> 1), y - (MARK_SIZE >> 1), MARK_SHADES);
}
