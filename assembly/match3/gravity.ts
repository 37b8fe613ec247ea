import { Bytes } from "../core/arrays";
import { Board } from "./board";
import { cellAt, MAX_SIDE, NO_CELL, ROW, rowOf } from "./cell";
import { canMove, EMPTY, isFixture, isRooted, randomPiece } from "./piece";
import { Position } from "./position";

// Each of these notes in `drops`, for every visible cell, how many rows its piece has come down.

export const DROPS_SIZE: i32 = MAX_SIDE * ROW;

/** Falling: every piece, hidden ones too, comes down as far as it can. */
export function fall(board: Board, drops: Bytes): void {
  memory.fill(drops.address, 0, DROPS_SIZE);
  const top = cellAt(0, -board.hidden);
  for (let column = 0; column < board.width; column++) {
    let floor = cellAt(column, board.height - 1);
    for (let cell = floor; cell >= top; cell -= ROW) {
      const piece = board[cell];
      if (!canMove(piece)) continue;
      while (isRooted(board[floor])) floor -= ROW;
      if (floor != cell) {
        board[cell] = EMPTY;
        land(board, drops, floor, piece, rowOf(floor - cell));
      }
      floor -= ROW;
    }
  }
}

/** Fills each column from the left with random pieces, from its lowest gap up. */
export function fill(position: Position, drops: Bytes): void {
  const board = position.board;
  const top = cellAt(0, -board.hidden);
  for (let column = 0; column < board.width; column++) {
    // Under a piece that could have fallen, there is no gap.
    if (board.kindAt(top + column) != 0) continue;
    let rows = 0;
    for (let cell = cellAt(column, board.height - 1); cell >= top; cell -= ROW) {
      if (board[cell] != EMPTY) continue;
      if (rows == 0) rows = rowOf(cell - top) + 1;
      land(board, drops, cell, randomPiece(position.rng, position.kinds), rows);
    }
  }
}

/** The whole board has just come down from above its frame, round its fixtures. */
export function dropAll(board: Board, drops: Bytes): void {
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
    drops[cell] = isFixture(board[cell]) ? 0 : board.height;
  }
}

function land(board: Board, drops: Bytes, cell: i32, piece: i32, rows: i32): void {
  board[cell] = piece;
  if (cell >= 0) drops[cell] = rows;
}
