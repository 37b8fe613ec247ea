import { Bytes } from "../core/arrays";
import { Rng } from "../core/rng";
import { Board } from "./board";
import { cellAt, MAX_SIDE, ROW, rowOf } from "./cell";
import { EMPTY, randomPiece } from "./piece";

const CELLS: i32 = MAX_SIDE * ROW;

/** For each visible cell, how many rows its piece came down in the last fall and fill. */
export const drops = Bytes.over(memory.data(CELLS), CELLS);

/** Falling: every piece, hidden ones too, comes down as far as it can. */
export function fall(board: Board): void {
  memory.fill(drops.address, 0, CELLS);
  const top = cellAt(0, -board.hidden);
  for (let column = 0; column < board.width; column++) {
    let gap = 0;
    for (let cell = cellAt(column, board.height - 1); cell >= top; cell -= ROW) {
      const piece = board[cell];
      if (piece == EMPTY) gap += ROW;
      else if (gap > 0) {
        board[cell] = EMPTY;
        land(board, cell + gap, piece, rowOf(gap));
      }
    }
  }
}

/** After a fall, fills each column from the left with random pieces, from its lowest gap up. */
export function fill(board: Board, rng: Rng): void {
  const top = cellAt(0, -board.hidden);
  const end = cellAt(0, board.height);
  for (let column = 0; column < board.width; column++) {
    let cell = top + column;
    while (cell < end && board[cell] == EMPTY) cell += ROW;
    const gaps = rowOf(cell - top);
    while ((cell -= ROW) >= top) land(board, cell, randomPiece(rng), gaps);
  }
}

/** Reports the whole board as having just come down from above its frame. */
export function dropAll(board: Board): void {
  memory.fill(drops.address, <u8>board.height, CELLS);
}

function land(board: Board, cell: i32, piece: i32, rows: i32): void {
  board[cell] = piece;
  if (cell >= 0) drops[cell] = rows;
}
