import { Text } from "../../../build/generated/text";
import { single } from "../../core/memory";
import { Box, box } from "../../ui/box";
import { card, outline, Shade } from "../../ui/canvas";
import { CENTRED, print, Style, textHeight, textWidth } from "../../ui/font";
import { part } from "../../ui/redraw";
import { cursor } from "./cursor";
import { layout } from "./layout";

/** Long enough to stay until something takes it down. */
export const UNTIL_HIDDEN: i32 = i32.MAX_VALUE;

/** A box of this size on the board, at the top or the bottom: whichever is away from the cursor. */
export function awayFromCursor(width: i32, height: i32): Box {
  const cells = layout.cells;
  const isCursorHigh = cursor.cell >= 0 && layout.cellBox(cursor.cell).y < cells.y + 48;
  const y = isCursorHigh ? cells.bottom - height : cells.y;
  return box(cells.x + ((cells.width - width) >> 1), y, width, height);
}

/** A message across the board. */
@unmanaged
class Banner {
  framesLeft: i32;
  private text: Text;
  /** Counts the messages shown. */
  private revision: i32;
  private area: Box;

  /** The text's first line must be its widest. */
  show(text: Text, frames: i32): void {
    this.text = text;
    this.revision++;
    this.framesLeft = frames;
    this.area = awayFromCursor(
      textWidth(text, Style.Large) + 10,
      textHeight(text, Style.Large) + 8,
    );
  }

  hide(): void {
    this.framesLeft = 0;
  }

  draw(): void {
    const area = this.area;
    if (this.framesLeft == 0 || !part(this.revision, area)) return;
    outline(area, Shade.Paper);
    card(area.inset(1, 1), Shade.Ink, Shade.Ink);
    print(this.text, area, Shade.Paper | Style.Large | CENTRED);
  }
}

export const banner = single<Banner>();
