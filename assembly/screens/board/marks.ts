import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { single } from "../../core/memory";
import { larger } from "../../core/numbers";
import { Board } from "../../match3/board";
import { NO_CELL, ROW } from "../../match3/cell";
import { box } from "../../ui/box";
import { border, card, fill, outline, Shade } from "../../ui/canvas";
import { CENTRED, print } from "../../ui/font";
import { drawPiece, Look } from "../../ui/pieces";
import { isLit } from "../../ui/preferences";
import { part } from "../../ui/redraw";
import { play } from "../../ui/sound";
import { cursor } from "./cursor";
import { layout } from "./layout";
import { motion } from "./motion";

// Three marks that must never be mistaken for each other: the cursor is a heavy frame, a selected
// piece flashes white on black inside it, and a hint flashes on grey under a label.

/** In place of a piece, as the key of a cursor that doesn't cover one. */
const NOT_DARK: i32 = -1;
const HINT_FRAMES: i32 = 60;
const LABEL_WIDTH: i32 = 21;
const LABEL_HEIGHT: i32 = 9;

@unmanaged
class Hint {
  framesLeft: i32;
  first: i32;
  /** The same as `first`, unless the hint shows a whole swap. */
  second: i32;

  show(first: i32, second: i32): void {
    this.first = first;
    this.second = second;
    // It is counted down once before it is first drawn.
    this.framesLeft = HINT_FRAMES + 1;
    play(Tune.HINT);
  }

  hide(): void {
    this.framesLeft = 0;
  }
}

export const hint = single<Hint>();

export function drawCursor(board: Board): void {
  const cell = cursor.cell;
  if (cell == NO_CELL) return;
  const area = layout.cellBox(cell).inset(-4, -4);
  const dark = cursor.selected && isLit(cursor.age) && !motion.disturbs(cell);
  if (!part(dark ? board[cell] : NOT_DARK, area)) return;
  outline(area, Shade.Paper);
  border(area.inset(1, 1), 3, Shade.Ink);
  if (!dark) return;
  fill(area.inset(4, 4), Shade.Ink);
  redrawPiece(board, cell, Look.Negative);
}

export function drawHint(board: Board): void {
  if (hint.framesLeft == 0) return;
  const lit = isLit(HINT_FRAMES - hint.framesLeft);
  const area = layout.cellBox(hint.first).union(layout.cellBox(hint.second)).inset(-1, -1);
  const x = larger(0, area.x + ((area.width - LABEL_WIDTH) >> 1));
  const y = hint.first < ROW ? area.bottom : area.y - LABEL_HEIGHT;
  const label = box(x, y, LABEL_WIDTH, LABEL_HEIGHT);
  if (!part(i32(lit), area.union(label))) return;
  card(area, Shade.Ink, lit ? Shade.Light : Shade.Paper);
  redrawPiece(board, hint.first, lit ? Look.Solid : Look.Faint);
  redrawPiece(board, hint.second, lit ? Look.Solid : Look.Faint);
  card(label, Shade.Paper, Shade.Ink);
  print(Text.HINT, label, Shade.Paper | CENTRED);
}

function redrawPiece(board: Board, cell: i32, look: Look): void {
  const place = layout.cellBox(cell);
  drawPiece(board[cell], place.x, place.y, layout.size, look);
}
