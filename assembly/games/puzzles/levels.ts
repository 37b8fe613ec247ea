import { PUZZLE_BOARDS, PUZZLE_COUNT } from "../../../build/generated/puzzles";
import { unpacker } from "../../core/codec";
import { Board } from "../../match3/board";
import { cellAt, ROW } from "../../match3/cell";
import { EMPTY } from "../../match3/piece";

export const SIDE: i32 = 8;
export const LEVELS: i32 = PUZZLE_COUNT;
/** A puzzle has at most 36 pieces, and a move takes at least three. */
export const MAX_MOVES: i32 = 12;

/**
 * Lays out a puzzle, numbered from 1, and returns its par. A packed puzzle is its size in bytes,
 * four bits of par, then each column from the floor up at three bits a piece, closed by a 0.
 */
export function layOut(board: Board, level: i32): i32 {
  let packed = PUZZLE_BOARDS;
  while (--level > 0) packed += load<u8>(packed);
  unpacker.startReading(packed + 1, load<u8>(packed));
  const par = unpacker.take(4);
  board.resize(SIDE, SIDE, 0);
  for (let column = 0; column < SIDE; column++) {
    let cell = cellAt(column, SIDE - 1);
    for (let piece = unpacker.take(3); piece != EMPTY; piece = unpacker.take(3)) {
      board[cell] = piece;
      cell -= ROW;
    }
  }
  return par;
}
