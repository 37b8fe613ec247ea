import { LOGO } from "../../../build/generated/art";
import { Text } from "../../../build/generated/text";
import { KINDS } from "../../match3/piece";
import { box } from "../../ui/box";
import { SCREEN, Shade, sprite, window } from "../../ui/canvas";
import { print, Style } from "../../ui/font";
import { Menu, ROW_HEIGHT } from "../../ui/menu";
import { drawPiece, Look, SMALL_CELL } from "../../ui/pieces";
import { fixedPart, part } from "../../ui/redraw";
import { clearPage, drawTitle } from "../../ui/screen";

const CAPTION = box(0, 59, 160, 5);
const ROWS = box(16, 69, 126, 0);

/** A menu on the home screen: under the logo, the seven pieces and a line of explanation. */
export abstract class LogoMenu extends Menu {
  protected title: Text;

  protected setUp(title: Text, rows: i32): void {
    this.title = title;
    this.arrangeRows(rows, ROWS);
  }

  draw(): void {
    clearPage();
    if (fixedPart(SCREEN)) {
      drawTitle(this.title, this.corner());
      sprite(LOGO, 0, 16, 13, 0x4320);
      for (let kind = 1; kind <= KINDS; kind++) {
        drawPiece(kind, 10 + kind * 16, 43, SMALL_CELL, Look.Solid);
      }
      window(ROWS.strip(0, this.count * ROW_HEIGHT).inset(-2, -2));
    }
    if (part(this.cursor, CAPTION)) print(this.caption(), CAPTION, Shade.Ink | Style.Centre);
    this.drawCells();
  }

  /** The right end of the title bar. */
  protected corner(): Text {
    return Text.NOTHING;
  }

  protected abstract caption(): Text;
}
