import { Rng } from "../core/rng";
import { Board } from "./board";
import { DOWNWARD, firstOf, NO_CELL, secondOf } from "./cell";
import { CELL_SET_SIZE, CellSet } from "./cell-set";
import { fall, fill } from "./gravity";
import { lined, lines } from "./lines";
import { EMPTY } from "./piece";

/** The states of the second machine, which the main one runs in its own MATCH3. */
export const enum Match {
  START,
  MATCH3,
  ELIMINATION,
  FALL,
  FILL,
  END,
}

/** The pieces that the next ELIMINATION takes. A game may add its own. */
export const doomed = changetype<CellSet>(memory.data(CELL_SET_SIZE));
/** Pieces of a line that a game keeps on the board all the same. */
export const spared = changetype<CellSet>(memory.data(CELL_SET_SIZE));

/** Plays out waves of lines until the board is at rest, and scores them. */
@unmanaged
export class Cascade {
  state: Match;
  board: Board;
  /** Where new pieces come from; null for a board with no refill. */
  rng: Rng | null;
  /** Added to every line's points, before they are multiplied. */
  bonus: i32;
  multiplier: i32;

  waves: i32;
  /** How many lines there have been since the first wave. */
  chain: i32;
  /** The points of the last wave. */
  points: i32;

  setUp(board: Board, rng: Rng | null): void {
    this.board = board;
    this.rng = rng;
    this.bonus = 0;
    this.multiplier = 1;
  }

  start(): void {
    this.state = Match.START;
    this.waves = 0;
    this.chain = 0;
    this.points = 0;
    doomed.clear();
    spared.clear();
  }

  /** Makes one step, and returns the state that it leads to. */
  step(): Match {
    switch (this.state) {
      case Match.START:
        return (this.state = Match.MATCH3);
      case Match.MATCH3:
        return (this.state = this.match() ? Match.ELIMINATION : Match.END);
      case Match.ELIMINATION:
        this.eliminate();
        return (this.state = Match.FALL);
      case Match.FALL:
        fall(this.board);
        return (this.state = Match.FILL);
      case Match.FILL: {
        const rng = this.rng;
        if (rng) fill(this.board, rng);
        return (this.state = Match.MATCH3);
      }
      default:
        return Match.END;
    }
  }

  /** Makes a swap and starts on what follows from it. For looking ahead, with no game or screen. */
  trySwap(swap: i32): void {
    this.board.swap(firstOf(swap), secondOf(swap));
    this.start();
  }

  /** Steps to the next wave, found and scored but still standing. False when there is none. */
  nextWave(): bool {
    while (this.step() != Match.END) {
      if (this.state == Match.ELIMINATION) return true;
    }
    return false;
  }

  /** Plays a swap right through to rest. Returns false, with nothing changed, if it is no move. */
  playOut(swap: i32): bool {
    const board = this.board;
    if (secondOf(swap) >= DOWNWARD || !board[firstOf(swap)] || !board[secondOf(swap)]) return false;
    this.trySwap(swap);
    while (this.nextWave());
    if (this.waves > 0) return true;
    this.trySwap(swap);
    return false;
  }

  private match(): bool {
    const count = lines.find(this.board);
    const together = this.waves == 0 ? count : 1;
    this.points = 0;
    for (let index = 0; index < count; index++) {
      const line = lines.at(index);
      if (this.waves > 0) this.chain++;
      const base = 2 * (1 + (line.length - 3) + this.chain) + this.bonus;
      line.points = base * together * this.multiplier;
      this.points += line.points;
    }
    for (let cell = lined.first; cell != NO_CELL; cell = lined.after(cell)) doomed.add(cell);
    if (doomed.first == NO_CELL) return false;
    this.waves++;
    return true;
  }

  /** Elimination. */
  private eliminate(): void {
    for (let cell = doomed.first; cell != NO_CELL; cell = doomed.after(cell)) {
      if (!spared.has(cell)) this.board[cell] = EMPTY;
    }
    doomed.clear();
    spared.clear();
  }
}

/** A cascade for trying moves out. It shares `doomed` and `lines`, so use it only at rest. */
export const trial = changetype<Cascade>(memory.data(offsetof<Cascade>(), 4));
