import { Board } from "./board";
import { Cascade, Match } from "./cascade";
import { cellAt, firstOf, secondOf } from "./cell";
import { Lines } from "./lines";
import { EMPTY } from "./piece";
import { Position } from "./position";
import { Report, REPORT_SIZE } from "./report";

// Plays on a position with no game and no screen. It has a cascade and a report of its own, so the
// only thing that it changes is the position that it is given.

const cascade = changetype<Cascade>(memory.data(offsetof<Cascade>(), 4));
const report = changetype<Report>(memory.data(REPORT_SIZE, 4));

export function hasLine(board: Board): bool {
  return report.lines.find(board) > 0;
}

/** The lines that stand in a run of rows or columns, numbered as `findInTracks` has them. */
export function linesIn(board: Board, first: i32, last: i32): Lines {
  report.lines.findInTracks(board, first, last + 1);
  return report.lines;
}

/** Makes a swap, whose waves `nextWave` then gives. */
export function trySwap(position: Position, swap: i32): void {
  position.board.swap(firstOf(swap), secondOf(swap));
  cascade.start(position, report);
}

/** Steps to the next wave, found and priced but still standing. Null when there is none. */
export function nextWave(): Report | null {
  while (cascade.step() != Match.END) {
    if (cascade.state == Match.ELIMINATION) return report;
  }
  return null;
}

/** Plays a swap right through to rest. Returns false, with the board unchanged, if it is no move. */
export function playOut(position: Position, swap: i32): bool {
  const board = position.board;
  if (secondOf(swap) >= cellAt(0, board.height)) return false;
  if (board[firstOf(swap)] == EMPTY || board[secondOf(swap)] == EMPTY) return false;
  trySwap(position, swap);
  while (nextWave());
  if (position.waves > 0) return true;
  board.swap(firstOf(swap), secondOf(swap));
  return false;
}
