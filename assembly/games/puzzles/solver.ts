import { Ints } from "../../core/arrays";
import { single } from "../../core/memory";
import { Board, BOARD_SIZE } from "../../match3/board";
import { trial } from "../../match3/cascade";
import { NO_CELL } from "../../match3/cell";
import { CELL_SET_SIZE, CellSet } from "../../match3/cell-set";
import { findMoves } from "../../match3/moves";
import { MAX_MOVES } from "./levels";

const DEPTHS: i32 = MAX_MOVES + 1;
const MOVES_PER_SLICE: i32 = 4;

// At each depth of the search: the board, its moves, and the move being tried.
const positions = memory.data(DEPTHS * (BOARD_SIZE + CELL_SET_SIZE));
const tried = Ints.over(memory.data(DEPTHS * 4), DEPTHS);

function boardAt(depth: i32): Board {
  return changetype<Board>(positions + depth * (BOARD_SIZE + CELL_SET_SIZE));
}

function movesAt(depth: i32): CellSet {
  return changetype<CellSet>(changetype<usize>(boardAt(depth)) + BOARD_SIZE);
}

/** Finds a shortest way to clear a board, depth first, a slice each frame. */
@unmanaged
class Solver {
  /** The first swap of the shortest solution so far, or `NO_CELL`. */
  swap: i32;
  private length: i32;
  private depth: i32;

  consider(board: Board): void {
    this.swap = NO_CELL;
    this.length = DEPTHS;
    boardAt(0).copy(board);
    this.enter(0);
  }

  /** Returns true once the search is complete. */
  think(): bool {
    for (let budget = MOVES_PER_SLICE; budget > 0;) {
      const depth = this.depth;
      if (depth < 0) return true;
      const swap = movesAt(depth).after(tried[depth]);
      if (swap == NO_CELL || depth + 1 >= this.length) {
        this.depth--;
        continue;
      }
      budget--;
      tried[depth] = swap;
      const next = boardAt(depth + 1);
      next.copy(boardAt(depth));
      trial.setUp(next, null);
      trial.playOut(swap);
      if (!next.isEmpty) this.enter(depth + 1);
      else {
        this.length = depth + 1;
        this.swap = tried[0];
      }
    }
    return false;
  }

  private enter(depth: i32): void {
    this.depth = depth;
    tried[depth] = NO_CELL;
    findMoves(boardAt(depth), movesAt(depth));
  }
}

export const solver = single<Solver>();
