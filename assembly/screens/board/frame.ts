import { single } from "../../core/memory";
import { border, outline, Shade } from "../../ui/canvas";
import { isGentle } from "../../ui/preferences";
import { part } from "../../ui/redraw";
import { layout } from "./layout";

const FLASH_FRAMES: i32 = 14;

/** The board's frame. It is heavy while time is short, and a flash reverses that. */
@unmanaged
class BoardFrame {
  isUrgent: bool;
  /** Of a flash. */
  framesLeft: i32;

  flash(): void {
    if (!isGentle()) this.framesLeft = FLASH_FRAMES;
  }

  draw(): void {
    const isHeavy = this.isUrgent != this.framesLeft > 0;
    if (!part(i32(isHeavy), layout.frame)) return;
    if (isHeavy) border(layout.frame, 2, Shade.Ink);
    else outline(layout.frame, Shade.Mid);
  }
}

export const boardFrame = single<BoardFrame>();
