import { Bytes } from "../core/arrays";
import { Rng } from "../core/rng";
import { Board } from "./board";
import { cellAt, MAX_SIDE, ROW, rowOf } from "./cell";
import { EMPTY, randomPiece } from "./piece";

// Each of these notes in `drops`, for every visible cell, how many rows its piece has come down.

export const DROPS_SIZE: i32 = MAX_SIDE * ROW;

/** Falling: every piece, hidden ones too, comes down as far as it can. */
export function fall(board: Board, drops: Bytes): void {
  memory.fill(drops.address, 0, DROPS_SIZE);
  const top = cellAt(0, -board.hidden);
  for (let column = 0; column < board.width; column++) {
    let gap = 0;
    for (let cell = cellAt(column, board.height - 1); cell >= top; cell -= ROW) {
      const piece = board[cell];
      if (piece == EMPTY) gap += ROW;
      else if (gap > 0) {
        board[cell] = EMPTY;
        land(board, drops, cell + gap, piece, rowOf(gap));
      }
    }
  }
}

/** After a fall, fills each column from the left with random pieces, from its lowest gap up. */
export function fill(board: Board, rng: Rng, drops: Bytes): void {
  const top = cellAt(0, -board.hidden);
  const end = cellAt(0, board.height);
  for (let column = 0; column < board.width; column++) {
    let cell = top + column;
    while (cell < end && board[cell] == EMPTY) cell += ROW;
    const gaps = rowOf(cell - top);
    while ((cell -= ROW) >= top) land(board, drops, cell, randomPiece(rng), gaps);
  }
}

/** The whole board has just come down from above its frame. */
export function dropAll(board: Board, drops: Bytes): void {
  memory.fill(drops.address, <u8>board.height, DROPS_SIZE);
}

function land(board: Board, drops: Bytes, cell: i32, piece: i32, rows: i32): void {
  board[cell] = piece;
  if (cell >= 0) drops[cell] = rows;
}
