import { Ints } from "../../core/arrays";
import { single } from "../../core/memory";
import { NO_CELL } from "../../match3/cell";
import { playOut } from "../../match3/look-ahead";
import { findMoves } from "../../match3/moves";
import { Position, POSITION_SIZE } from "../../match3/position";
import { MAX_MOVES } from "./levels";

const DEPTHS: i32 = MAX_MOVES + 1;
const MOVES_PER_SLICE: i32 = 4;

// At each depth of the search: a copy of the position, and the move being tried on it.
const positions = memory.data(DEPTHS * POSITION_SIZE, 4);
const tried = Ints.over(memory.data(DEPTHS * 4), DEPTHS);

function positionAt(depth: i32): Position {
  return changetype<Position>(positions + depth * POSITION_SIZE);
}

/** Finds a shortest way to clear a board, depth first, a slice each frame. */
@unmanaged
class Solver {
  /** The first swap of the shortest solution so far, or `NO_CELL`. */
  swap: i32;
  private length: i32;
  private depth: i32;

  consider(position: Position): void {
    this.swap = NO_CELL;
    this.length = DEPTHS;
    positionAt(0).copy(position);
    this.enter(0);
  }

  /** Returns true once the search is complete. */
  think(): bool {
    for (let budget = MOVES_PER_SLICE; budget > 0;) {
      const depth = this.depth;
      if (depth < 0) return true;
      const swap = positionAt(depth).moves.after(tried[depth]);
      if (swap == NO_CELL || depth + 1 >= this.length) {
        this.depth--;
        continue;
      }
      budget--;
      tried[depth] = swap;
      const next = positionAt(depth + 1);
      next.copy(positionAt(depth));
      playOut(next, swap);
      if (!next.board.isEmpty) this.enter(depth + 1);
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
    findMoves(positionAt(depth));
  }
}

export const solver = single<Solver>();
