import { Text } from "../../../build/generated/text";
import { single } from "../../core/memory";
import { clamp } from "../../core/numbers";
import { NO_CELL, ROW } from "../../match3/cell";
import { Report } from "../../match3/report";
import { Box, box } from "../../ui/box";
import { card, Shade } from "../../ui/canvas";
import { CENTRED, print, Style, textWidth } from "../../ui/font";
import { part } from "../../ui/redraw";
import { layout } from "./layout";

const MAX_POPUPS: i32 = 4;
/** A popup rises two pixels at a time. */
const STEPS: i32 = 4;
const FRAMES_PER_STEP: i32 = 8;
const HEIGHT: i32 = 11;

@unmanaged
class Popup {
  area: Box;
  points: i32;
}

const storage = memory.data(MAX_POPUPS * <i32>offsetof<Popup>());

function popupAt(index: i32): Popup {
  return changetype<Popup>(storage + index * offsetof<Popup>());
}

/** The points of the last wave, rising from where they were earned. */
@unmanaged
class Popups {
  framesLeft: i32;
  private count: i32;

  showWave(report: Report): void {
    const lines = report.lines;
    const doomed = report.position.doomed;
    this.count = 0;
    this.framesLeft = STEPS * FRAMES_PER_STEP - 1;
    let blastPoints = report.points;
    for (let index = 0; index < lines.count; index++) {
      const line = lines.at(index);
      // Two lines may cross in the middle of both; the upright one then speaks from its foot.
      const aside = line.step == ROW && lines.crossings.has(line.middle);
      this.add(aside ? line.cell(line.length - 1) : line.middle, line.points);
      blastPoints -= line.points;
    }
    let cell = doomed.first;
    while (cell != NO_CELL && lines.cells.has(cell)) cell = doomed.after(cell);
    if (blastPoints > 0 && cell != NO_CELL) this.add(cell, blastPoints);
  }

  draw(): void {
    if (this.framesLeft == 0) return;
    for (let index = 0; index < this.count; index++) {
      const popup = popupAt(index);
      const area = popup.area.moved(0, (this.framesLeft / FRAMES_PER_STEP) * 2);
      if (!part(popup.points, area)) continue;
      card(area, Shade.Paper, Shade.Ink);
      print(Text.points(popup.points), area, Shade.Paper | Style.Large | CENTRED);
    }
  }

  /** With no room left, the points are added to the last popup, so the sum is still right. */
  private add(cell: i32, points: i32): void {
    if (this.count == MAX_POPUPS) points += popupAt(--this.count).points;
    const popup = popupAt(this.count++);
    const width = textWidth(Text.points(points), Style.Large) + 4;
    const place = layout.cellBox(cell);
    const frame = layout.frame;
    const x = clamp(place.x + ((place.width - width) >> 1), frame.x, frame.right - width);
    popup.area = box(x, max(place.y - 4, frame.y), width, HEIGHT);
    popup.points = points;
  }
}

export const popups = single<Popups>();
