import { Text } from "../../build/generated/text";
import { pointer } from "../console/input";
import { item } from "../core/texts";
import { Box } from "./box";
import { fill, Shade } from "./canvas";
import { print, Style } from "./font";
import { Grid } from "./grid";

export const ROW_HEIGHT: i32 = 12;

/** A list of rows. They are not numbered: the players keep the digit keys for themselves. */
export abstract class Menu extends Grid {
  protected labels: Text;
  /** Whether its rows are shown not to be ready. */
  protected isDimmed: bool;

  /** Puts the rows at the top of `area`. */
  protected arrangeRows(count: i32, area: Box): void {
    this.arrange(count, 1, area.strip(0, ROW_HEIGHT));
  }

  protected label(row: i32): Text {
    return item(this.labels, row);
  }

  /** What stands, small, at the right end of a row. */
  protected note(_row: i32): Text {
    return Text.NOTHING;
  }

  protected drawCell(row: i32, cell: Box, highlighted: bool): void {
    const ink = this.isDimmed || (highlighted && pointer.isDown) ? Shade.Mid : Shade.Ink;
    if (highlighted) fill(cell, ink);
    const shade = highlighted ? Shade.Paper : ink;
    const inside = cell.inset(3, 0).strip(1, ROW_HEIGHT - 1);
    print(this.label(row), inside, shade | Style.Large | Style.Middle);
    print(Text.atRight(this.note(row)), inside, shade | Style.Middle);
  }
}
