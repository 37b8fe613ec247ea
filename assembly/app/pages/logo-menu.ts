import { LOGO } from "../../../build/generated/art";
import { Text } from "../../../build/generated/text";
import { addressOf, item } from "../../core/texts";
import { KINDS } from "../../match3/piece";
import { box } from "../../ui/box";
import { fill, SCREEN, Shade, sprite, window } from "../../ui/canvas";
import { print, printLetter, Style } from "../../ui/font";
import { Menu, ROW_HEIGHT } from "../../ui/menu";
import { drawPiece, Look, SMALL_CELL } from "../../ui/pieces";
import { fixedPart, part } from "../../ui/redraw";
import { clearPage, drawTitle } from "../../ui/screen";
import { Family } from "../mode";

const CAPTION = box(0, 59, 160, 5);
const ROWS_UNDER_PIECES: i32 = 6;
const TILE_PITCH: i32 = 18;
const ROWS = box(16, 69, 126, 0);

/** A menu on the home screen: under its game's name and a line of explanation. */
export abstract class LogoMenu extends Menu {
  private family: Family;
  private title: Text;
  private lift: i32;

  protected setUp(family: Family, title: Text, rows: i32): void {
    this.isOnTheWay = true;
    this.family = family;
    this.title = title;
    // A long menu takes the place of the pieces.
    this.lift = rows > ROWS_UNDER_PIECES ? ROW_HEIGHT : 0;
    this.arrangeRows(rows, ROWS.moved(0, -this.lift));
  }

  draw(): void {
    clearPage();
    if (fixedPart(SCREEN)) {
      drawTitle(this.title, this.corner());
      if (this.family == Family.Swapper) sprite(LOGO, 0, 16, 13, 0x4320);
      else drawInTiles(item(Text.HOME_ROWS, this.family));
      for (
        let kind = 1;
        kind <= KINDS && this.family != Family.Scramble && this.lift == 0;
        kind++
      ) {
        drawPiece(kind, 10 + kind * 16, 43, SMALL_CELL, Look.Solid);
      }
      window(ROWS.strip(-this.lift, this.count * ROW_HEIGHT).inset(-2, -2));
    }
    const caption = CAPTION.moved(0, -this.lift);
    if (part(this.cursor, caption)) print(this.caption(), caption, Shade.Ink | Style.Centre);
    this.drawCells();
  }

  /** The right end of the title bar. */
  protected corner(): Text {
    return Text.NOTHING;
  }

  protected abstract caption(): Text;
}

/** Every other tile is dark, and stands lower. */
function drawInTiles(name: Text): void {
  const letters = addressOf(name);
  const count = <i32>(addressOf(item(name, 1)) - letters) - 1;
  for (let index = 0; index < count; index++) {
    const isDark = (index & 1) != 0;
    const tile = box(
      81 + index * TILE_PITCH - ((count * TILE_PITCH) >> 1),
      isDark ? 20 : 16,
      TILE_PITCH - 3,
      19,
    );
    window(tile);
    if (isDark) fill(tile.inset(1, 1), Shade.Ink);
    printLetter(load<u8>(letters + index), tile, isDark ? Shade.Paper : Shade.Ink);
  }
}
