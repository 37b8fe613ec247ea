import { Bytes } from "../core/arrays";
import { bytesInside, inside } from "../core/memory";
import { Seeded } from "../core/rng";
import { Board, BOARD_SIZE } from "./board";
import { MAX_SIDE, NO_CELL, ROW } from "./cell";
import { CELL_SET_SIZE, CellSet } from "./cell-set";
import { EMPTY, KINDS, Special, specialOf } from "./piece";

const MOVES_AT: i32 = <i32>offsetof<Position>();
const MOVERS_AT: i32 = MOVES_AT + CELL_SET_SIZE;
const DOOMED_AT: i32 = MOVERS_AT + CELL_SET_SIZE;
const SPARED_AT: i32 = DOOMED_AT + CELL_SET_SIZE;
const SPENT_AT: i32 = SPARED_AT + CELL_SET_SIZE;
const BEAMS_AT: i32 = SPENT_AT + CELL_SET_SIZE;
const BOARD_AT: i32 = BEAMS_AT + CELL_SET_SIZE;
const DEAD_PIXELS_AT: i32 = BOARD_AT + BOARD_SIZE;
export const POSITION_SIZE: i32 = DEAD_PIXELS_AT + MAX_SIDE * ROW;

/** A board, its generator, and all that a move changes on it: one value, which can be copied. */
@unmanaged
export class Position extends Seeded {
  /** Whether the board is dealt, and new pieces fall in. */
  refills: bool;
  /** Whether it may have dead pixels. */
  hasGrounds: bool;
  /** True from an accepted swap until its last wave has landed. */
  moving: bool;
  /** These two set what a line is worth. */
  level: i32;
  multiplier: i32;
  /** New pieces are of the first so many. */
  kinds: i32;
  /** The last swap: the selected piece went from the one cell to the other. */
  from: i32;
  to: i32;
  /** How many waves that swap has had, and how many lines since the first wave. */
  waves: i32;
  chain: i32;

  get board(): Board {
    return inside<Position, Board>(this, BOARD_AT);
  }

  /** For each visible cell, how many more clears its dead pixel needs, if it has one. */
  get deadPixels(): Bytes {
    return bytesInside<Position>(this, DEAD_PIXELS_AT, MAX_SIDE * ROW);
  }

  /** The swaps that are moves, as listed when the board came to rest. */
  get moves(): CellSet {
    return inside<Position, CellSet>(this, MOVES_AT);
  }

  /** The pieces that one of those moves would put in a line. */
  get movers(): CellSet {
    return inside<Position, CellSet>(this, MOVERS_AT);
  }

  /** The pieces that the next ELIMINATION takes. */
  get doomed(): CellSet {
    return inside<Position, CellSet>(this, DOOMED_AT);
  }

  /** Doomed pieces that stay on the board all the same. */
  get spared(): CellSet {
    return inside<Position, CellSet>(this, SPARED_AT);
  }

  /** Doomed specials that have gone off already, or that a pairing has used up. */
  get spent(): CellSet {
    return inside<Position, CellSet>(this, SPENT_AT);
  }

  /** Those of them that are beams, since the wave may leave another special in the same cell. */
  get spentBeams(): CellSet {
    return inside<Position, CellSet>(this, BEAMS_AT);
  }

  /** What went off in a spent cell: nothing, if it was the plain half of a pairing. */
  firedAt(cell: i32): Special {
    if (this.spentBeams.has(cell)) return Special.Beam;
    return this.spared.has(cell) ? Special.Bomb : specialOf(this.board[cell]);
  }

  /** Makes it an empty board at level 1, which refills. */
  setUp(width: i32, height: i32, hidden: i32, multiplier: i32): void {
    this.board.resize(width, height, hidden);
    this.refills = true;
    this.level = 1;
    this.kinds = KINDS;
    this.multiplier = multiplier;
  }

  copy(other: Position): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), POSITION_SIZE);
  }

  doom(cell: i32): void {
    this.doomed.add(cell);
  }

  /** Elimination. */
  removeDoomed(): void {
    const doomed = this.doomed;
    for (let cell = doomed.first; cell != NO_CELL; cell = doomed.after(cell)) {
      if (!this.spared.has(cell)) this.board[cell] = EMPTY;
    }
    // The four sets of a wave stand together.
    memory.fill(changetype<usize>(doomed), 0, BOARD_AT - DOOMED_AT);
  }
}
