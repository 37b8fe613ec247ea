import { single } from "../../core/memory";
import { border, fill, outline, Shade } from "../../ui/canvas";
import { isGentle } from "../../ui/preferences";
import { keyOf, part } from "../../ui/redraw";
import { layout } from "./layout";

const FLASH_FRAMES: i32 = 14;

/** The board's frame, and what lies behind its pieces. */
@unmanaged
class Backdrop {
  /** The frame is heavy while time is short. */
  isUrgent: bool;
  /** Of a flash. */
  framesLeft: i32;

  flash(): void {
    if (!isGentle()) this.framesLeft = FLASH_FRAMES;
  }

  draw(): void {
    const isFlashing = this.framesLeft > 0;
    if (!part(keyOf(i32(isFlashing), i32(this.isUrgent)), layout.frame)) return;
    if (isFlashing) fill(layout.cells, Shade.Light);
    if (this.isUrgent) border(layout.frame, 2, Shade.Ink);
    else outline(layout.frame, Shade.Mid);
  }
}

export const backdrop = single<Backdrop>();
