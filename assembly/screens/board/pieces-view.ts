import { SPARKS } from "../../../build/generated/art";
import { clamp, larger } from "../../core/numbers";
import { Board } from "../../match3/board";
import { cellAt, columnOf, NO_CELL, rowOf } from "../../match3/cell";
import { CellSet } from "../../match3/cell-set";
import { Report } from "../../match3/report";
import { box, NOWHERE } from "../../ui/box";
import { clip, fill, Shade, sprite } from "../../ui/canvas";
import { drawPiece, fadedBy, Look, SMALL_CELL } from "../../ui/pieces";
import { Preference, preferences } from "../../ui/preferences";
import { fixedPart, keyOf, watch } from "../../ui/redraw";
import { layout } from "./layout";
import { Effect, motion, WHOLE } from "./motion";

/** A fade has this many pictures. */
const FADE_STEPS: i32 = 4;

/** The pieces, wherever the motion has them. They are clipped by the board's frame. */
export function drawPieces(report: Report): void {
  const position = report.position;
  watchMotion(position.spared);
  if (!fixedPart(layout.cells)) return;
  const board = position.board;
  const drops = report.drops;
  const size = layout.size;
  const left = layout.cells.x;
  const top = layout.cells.y;
  const effect = motion.effect;
  const falling = effect == Effect.Fall;
  const sliding = effect == Effect.Swap || effect == Effect.Bounce;
  const fallen = motion.fallen;
  const look = boardLook();
  // A falling piece may be drawn in the clip although its cell is anywhere below it.
  const lastRow = falling ? board.height - 1 : (clip.bottom - 1 - top) / size;
  const firstColumn = (clip.left - left) / size;
  const lastColumn = (clip.right - 1 - left) / size;
  for (let row = (clip.top - top) / size; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const cell = cellAt(column, row);
      const x = left + column * size;
      let y = top + row * size;
      if (falling) y -= larger(drops[cell] * size - fallen, 0);
      if (y >= clip.bottom || (sliding && (cell == motion.first || cell == motion.second)))
        continue;
      if (effect == Effect.Clear && position.doomed.has(cell) && !position.spared.has(cell)) {
        drawGoing(board[cell], report.lines.cells.has(cell), x, y);
      } else drawPiece(board[cell], x, y, size, look);
    }
  }
  if (sliding) {
    drawSliding(board, motion.second, motion.first);
    drawSliding(board, motion.first, motion.second);
  }
}

/** A fade has only a few pictures, and is repainted only when it reaches the next. */
function watchMotion(spared: CellSet): void {
  const effect = motion.effect;
  const picture = effect == Effect.Clear || motion.fadesBoard ? fadeStep() : motion.time;
  let area = motion.area;
  if (effect == Effect.Clear && picture == 0) {
    // A clear's first picture is the board as it was, but for the specials that the wave leaves.
    area = NOWHERE;
    for (let cell = spared.first; cell != NO_CELL; cell = spared.after(cell)) {
      area = area.union(layout.cellBox(cell));
    }
  }
  watch(keyOf(picture, effect), area);
}

function fadeStep(): i32 {
  return clamp((motion.progress * FADE_STEPS) / WHOLE, 0, FADE_STEPS - 1);
}

function boardLook(): Look {
  if (motion.effect == Effect.Vanish) return fadedBy(fadeStep());
  return motion.effect == Effect.Appear ? fadedBy(FADE_STEPS - 2 - fadeStep()) : Look.Solid;
}

function drawSliding(board: Board, from: i32, to: i32): void {
  const place = layout.cellBox(to);
  const toGo = (layout.size * (WHOLE - motion.progress)) / WHOLE;
  const x = place.x + (columnOf(from) - columnOf(to)) * toGo;
  const y = place.y + (rowOf(from) - rowOf(to)) * toGo;
  drawPiece(board[to], x, y, layout.size, Look.Solid);
}

/** A piece in a line fades among sparks; one taken any other way is blown out in a dark flash. */
function drawGoing(piece: i32, inLine: bool, x: i32, y: i32): void {
  const size = layout.size;
  const step = fadeStep();
  const gentle = preferences[Preference.ReducedFlashing] != 0;
  if (inLine || step == 0) drawPiece(piece, x, y, size, fadedBy(step));
  else if (step == 1) drawPiece(piece, x, y, size, gentle ? Look.Pale : Look.Negative);
  else
    fill(box(x, y, size, size).inset(step * 2 - 1, step * 2 - 1), gentle ? Shade.Light : Shade.Ink);
  const margin = (size - SMALL_CELL) >> 1;
  if (step > 0) sprite(SPARKS, step - 1, x + margin, y + margin, Shade.Ink << 4);
}
