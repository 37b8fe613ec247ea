import { Rng } from "../core/rng";
import { Board } from "./board";
import { ROW } from "./cell";
import { dropAll, fill } from "./gravity";
import { KINDS } from "./piece";
import { Position } from "./position";
import { Report } from "./report";

const ALL_KINDS: i32 = (2 << KINDS) - 2;

/** Fills the board afresh and breaks up its lines. Whether it has a move is not checked here. */
export function deal(position: Position, report: Report): void {
  const board = position.board;
  const rng = position.rng;
  const lines = report.lines;
  board.resize(board.width, board.height, board.hidden);
  fill(board, rng, report.drops);
  // Breaking a line up never makes another, so a track that is clear stays so.
  for (let track = 0; track < board.height + board.width; track++) {
    while (lines.findInTracks(board, track, track + 1) > 0) {
      const line = lines.at(0);
      const cell = line.cell(rng.below(line.length));
      board[cell] = kindUnlikeNeighbours(board, cell, rng);
    }
  }
  dropAll(board, report.drops);
}

function kindUnlikeNeighbours(board: Board, cell: i32, rng: Rng): i32 {
  const beside = (1 << board.kindAt(cell - 1)) | (1 << board.kindAt(cell + 1));
  const aboveAndBelow = (1 << board.kindAt(cell - ROW)) | (1 << board.kindAt(cell + ROW));
  let free = ALL_KINDS & ~(beside | aboveAndBelow);
  for (let skip = rng.below(popcnt(free)); skip > 0; skip--) free &= free - 1;
  return ctz(free);
}
