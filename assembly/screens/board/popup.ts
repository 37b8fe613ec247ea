import { Text } from "../../../build/generated/text";
import { single } from "../../core/memory";
import { clamp } from "../../core/numbers";
import { Report } from "../../match3/report";
import { Box, box, NOWHERE } from "../../ui/box";
import { card, Shade } from "../../ui/canvas";
import { CENTRED, print, Style, textWidth } from "../../ui/font";
import { part } from "../../ui/redraw";
import { layout } from "./layout";

/** It rises two pixels at a time. */
const STEPS: i32 = 3;
const FRAMES_PER_STEP: i32 = 8;

/** The points of the last wave, over the gap that it left. A chain's are larger. */
@unmanaged
class Popup {
  framesLeft: i32;
  private area: Box;
  private points: i32;
  private style: i32;

  showWave(report: Report): void {
    const lines = report.lines;
    const place = layout.cellBox(
      lines.count > 0 ? lines.at(0).middle : report.position.doomed.first,
    );
    const isLarge = report.position.waves > 1 || report.blasted > 0;
    this.style = isLarge ? Style.Large : 0;
    this.points = report.points;
    this.framesLeft = STEPS * FRAMES_PER_STEP - 1;
    const width = textWidth(Text.points(this.points), this.style) + 4;
    const x = clamp(place.x + ((place.width - width) >> 1), 0, layout.frame.right - width);
    this.area = box(x, place.y, width, isLarge ? 11 : 9);
  }

  draw(): void {
    const area =
      this.framesLeft > 0 ? this.area.moved(0, (this.framesLeft / FRAMES_PER_STEP) * 2) : NOWHERE;
    if (!part(this.points, area)) return;
    card(area, Shade.Paper, Shade.Ink);
    print(Text.points(this.points), area, Shade.Paper | CENTRED | this.style);
  }
}

export const popup = single<Popup>();
