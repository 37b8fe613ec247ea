import { Bytes } from "../../core/arrays";
import { clamp, smaller } from "../../core/numbers";
import { Thing } from "../../games/quest/things";
import { Board } from "../../match3/board";
import { cellAt, columnOf, NO_CELL, ROW, rowOf } from "../../match3/cell";
import { isFixture } from "../../match3/piece";
import { Position } from "../../match3/position";
import { NOWHERE } from "../../ui/box";
import { clip, fill, Shade } from "../../ui/canvas";
import { drawPiece, fadedBy, LARGE_CELL, Look } from "../../ui/pieces";
import { isGentle } from "../../ui/preferences";
import { fixedPart, keyOf, watch } from "../../ui/redraw";
import { drawImpact } from "./impact";
import { layout } from "./layout";
import { Effect, motion, WHOLE } from "./motion";
import { CLEAR_PICTURES } from "./wave";

const SHAKE_PIXELS: i32 = 2;
const BOUNCE_PIXELS: i32 = 2;

/** The pieces, wherever the motion has them. They are clipped by the board's frame. */
export function drawPieces(position: Position, drops: Bytes): void {
  if (!fixedPart(layout.cells)) return;
  const board = position.board;
  const size = layout.size;
  const picture = fadeStep();
  const left =
    layout.cells.x + (motion.shakes && !isGentle() ? ((picture & 1) * 2 - 1) * SHAKE_PIXELS : 0);
  const top = layout.cells.y;
  const effect = motion.effect;
  const falling = effect == Effect.Fall;
  const sliding = effect == Effect.Swap || effect == Effect.Bounce;
  const fallen = motion.fallen;
  const look = boardLook();
  // A falling piece may be drawn in the clip although its cell is anywhere below it.
  const lastRow = falling ? board.height - 1 : (clip.bottom - 1 - top) / size;
  const firstColumn = (clip.left - left) / size;
  const lastColumn = smaller((clip.right - 1 - left) / size, board.width - 1);
  for (let row = (clip.top - top) / size; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const cell = cellAt(column, row);
      const x = left + column * size;
      let y = top + row * size;
      if (falling && drops[cell] > 0) y -= heightOf(drops[cell] * size - fallen);
      if (y >= clip.bottom || (sliding && (cell == motion.first || cell == motion.second)))
        continue;
      const isGoing =
        effect == Effect.Clear && position.doomed.has(cell) && !position.spared.has(cell);
      const piece = board[cell];
      // A fixture outlasts the board's fade.
      drawPiece(
        piece,
        x,
        y,
        size,
        isGoing ? fadedBy(picture) : isFixture(piece) ? Look.Solid : look,
      );
    }
  }
  if (effect == Effect.Clear && picture > 0) drawImpact(position, picture);
  if (sliding) {
    drawSliding(board, motion.second, motion.first);
    drawSliding(board, motion.first, motion.second);
  }
}

/** A fade has only a few pictures, and is repainted only when it reaches the next. */
export function watchMotion(position: Position): void {
  const spared = position.spared;
  const effect = motion.effect;
  const picture = effect == Effect.Clear || motion.fadesBoard ? fadeStep() : motion.time;
  let area = motion.area;
  if (effect == Effect.Clear && picture == 0 && !motion.shakes && !position.hasGrounds) {
    // A clear's first picture is the board as it was, but for the specials that the wave leaves.
    area = NOWHERE;
    for (let cell = spared.first; cell != NO_CELL; cell = spared.after(cell)) {
      area = area.union(layout.cellBox(cell));
    }
  }
  // In haste, a swap and its way back may each have one picture, at the same time and in the same box.
  watch(keyOf(keyOf(picture, motion.first), effect), area);
}

function fadeStep(): i32 {
  return clamp((motion.progress * CLEAR_PICTURES) / WHOLE, 0, CLEAR_PICTURES - 1);
}

function boardLook(): Look {
  if (motion.effect == Effect.Vanish) return fadedBy(fadeStep());
  return motion.effect == Effect.Appear ? fadedBy(2 - fadeStep()) : Look.Solid;
}

function drawSliding(board: Board, from: i32, to: i32): void {
  const place = layout.cellBox(to);
  const toGo = (layout.size * (WHOLE - motion.progress)) / WHOLE;
  const x = place.x + (columnOf(from) - columnOf(to)) * toGo;
  const y = place.y + (rowOf(from) - rowOf(to)) * toGo;
  drawPiece(board[to], x, y, layout.size, Look.Solid);
}

/** Of a falling piece with so many pixels to go. Just after it has landed, it bounces. */
function heightOf(toGo: i32): i32 {
  if (toGo >= 0) return toGo;
  return toGo < -2 && toGo > -layout.size - 6 ? BOUNCE_PIXELS : 0;
}

/** A grey ground is a dead pixel, and nothing else. It changes only under a clear, which repaints it. */
export function drawGrounds(position: Position): void {
  if (!position.hasGrounds || !fixedPart(layout.cells)) return;
  const end = layout.cellUnder(clip.right - 1, clip.bottom - 1);
  const first = layout.cellUnder(clip.left, clip.top);
  for (let row = first; row <= end; row += ROW) {
    for (let cell = row; columnOf(cell) <= columnOf(end); cell++) {
      const clears = position.deadPixels[cell];
      if (clears == 0) continue;
      const place = layout.cellBox(cell);
      if (clears == 1) fill(place, Shade.Light);
      else drawPiece(Thing.DeadPixel, place.x, place.y, LARGE_CELL, Look.Solid);
    }
  }
}
