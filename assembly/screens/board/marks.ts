import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { single } from "../../core/memory";
import { Board } from "../../match3/board";
import { firstOf, NO_CELL, rowOf, secondOf } from "../../match3/cell";
import { KINDS } from "../../match3/piece";
import { Position } from "../../match3/position";
import { QUEUE_CAPACITY } from "../../match3/swap-queue";
import { NOWHERE } from "../../ui/box";
import { border, fill, Shade } from "../../ui/canvas";
import { drawPiece, Look } from "../../ui/pieces";
import { isLit } from "../../ui/preferences";
import { fixedPart, part } from "../../ui/redraw";
import { play } from "../../ui/sound";
import { ADVICE_FRAMES, banner } from "./banner";
import { cursor } from "./cursor";
import { glint } from "./glint";
import { driver } from "./in-play";
import { layout } from "./layout";
import { drawMark, Mark } from "./mark-sprite";
import { motion } from "./motion";

// No mark hides a piece or greys its ground, and frames go under the pieces. The cursor is a heavy
// frame, which flashes black round a selected piece. A swap is an arrow in a frame round two
// cells: a thin one if it waits, and a heavy one if it is a hint.

/** In place of a piece, as the key of a cursor that doesn't darken one. */
const NOT_DARK: i32 = -1;

/** It stays until the board changes. */
@unmanaged
class Hint {
  isShown: bool;
  from: i32;
  to: i32;

  /** Its arrow starts from a piece that the swap puts in a line. With no swap, it says to undo. */
  show(swap: i32, position: Position): void {
    if (swap == NO_CELL) {
      play(Tune.WRONG);
      banner.show(Text.DEAD_END, ADVICE_FRAMES);
      return;
    }
    const isFirst = position.movers.has(firstOf(swap));
    this.from = isFirst ? firstOf(swap) : secondOf(swap);
    this.to = isFirst ? secondOf(swap) : firstOf(swap);
    this.isShown = true;
    banner.announce(Text.HINT, Tune.HINT);
  }

  hide(): void {
    this.isShown = false;
  }
}

export const hint = single<Hint>();

export function drawUnderPieces(): void {
  const waiting = driver.waiting;
  for (let index = 0; index < QUEUE_CAPACITY; index++) {
    const area =
      index < waiting.count ? layout.pairBox(waiting.from(index), waiting.to(index)) : NOWHERE;
    if (part(waiting.from(index), area)) border(area, 1, Shade.Ink);
  }
  drawFrame(hint.isShown, hint.from, hint.to);
  const hasCursor = cursor.cell != NO_CELL && (cursor.selected || !cursor.isHidden);
  drawFrame(hasCursor, cursor.cell, cursor.cell);
}

/** Round one cell or two. It is lined with paper, or it would be lost on a dead pixel. */
function drawFrame(isShown: bool, from: i32, to: i32): void {
  const area = isShown ? layout.pairBox(from, to).inset(-2, -2) : NOWHERE;
  if (!part(from, area)) return;
  border(area, 3, Shade.Paper);
  border(area, 2, Shade.Ink);
}

export function drawOverPieces(board: Board): void {
  const waiting = driver.waiting;
  const cell = cursor.cell;
  const isDark = cursor.selected && isLit(cursor.age) && !motion.disturbs(cell);
  const dark = isDark ? layout.cellBox(cell) : NOWHERE;
  if (part(isDark ? board[cell] : NOT_DARK, dark)) {
    fill(dark, Shade.Ink);
    for (let shift = -1; shift <= 1; shift += 2) {
      drawPiece(board[cell], dark.x + shift, dark.y, layout.size, Look.Halo);
      drawPiece(board[cell], dark.x, dark.y + shift, layout.size, Look.Halo);
    }
    // Only a plain piece leaves room for the black to show, so any other pales as well.
    const look = board[cell] > KINDS ? Look.Faded : Look.Solid;
    drawPiece(board[cell], dark.x, dark.y, layout.size, look);
  }
  glint.draw();
  if (!fixedPart(layout.cells)) return;
  for (let index = 0; index < waiting.count; index++)
    drawArrow(waiting.from(index), waiting.to(index));
  if (hint.isShown) drawArrow(hint.from, hint.to);
}

function drawArrow(from: i32, to: i32): void {
  const area = layout.pairBox(from, to);
  const arrow = (rowOf(from) == rowOf(to) ? Mark.Left : Mark.Up) + i32(to > from);
  drawMark(arrow, (area.x + area.right - 1) >> 1, (area.y + area.bottom - 1) >> 1);
}
