import { ROW } from "./cell";
import { dropAll, fill } from "./gravity";
import { Position } from "./position";
import { Report } from "./report";

/** Fills the board afresh and breaks up its lines. Whether it has a move is not checked here. */
export function deal(position: Position, report: Report): void {
  const board = position.board;
  const rng = position.rng;
  const lines = report.lines;
  board.clearAllButFixtures();
  fill(position, report.drops);
  // Breaking a line up never makes another, so a track that is clear stays so.
  for (let track = 0; track < board.height + board.width; track++) {
    while (lines.findInTracks(board, track, track + 1) > 0) {
      const line = lines.at(0);
      const cell = line.cell(rng.below(line.length));
      board[cell] = kindUnlikeNeighbours(position, cell);
    }
  }
  dropAll(board, report.drops);
}

function kindUnlikeNeighbours(position: Position, cell: i32): i32 {
  const board = position.board;
  const allKinds = (2 << position.kinds) - 2;
  const beside = (1 << board.kindAt(cell - 1)) | (1 << board.kindAt(cell + 1));
  const aboveAndBelow = (1 << board.kindAt(cell - ROW)) | (1 << board.kindAt(cell + ROW));
  let free = allKinds & ~(beside | aboveAndBelow);
  for (let skip = position.rng.below(popcnt(free)); skip > 0; skip--) free &= free - 1;
  return ctz(free);
}
