import { Ints } from "../core/arrays";
import { single } from "../core/memory";
import { smaller } from "../core/numbers";
import { spareRng } from "../core/rng";
import { SCRATCH, SCRATCH_SIZE } from "../core/scratch";
import { NO_CELL } from "./cell";
import { nextWave, trySwap } from "./look-ahead";
import { findMoves } from "./moves";
import { Position, POSITION_SIZE } from "./position";

export const enum Strength {
  /** Compares the first waves of three moves picked at random. */
  Easy,
  /** Compares the first waves of all moves. */
  Medium,
  /** Plays every move out, chains and all, on many imagined refills. */
  Hard,
}

/** A line this long earns an extra move, where a game has them. */
export const LONG_LINE: i32 = 4;
/** What an extra move is thought to be worth, in points. */
const EXTRA_MOVE_WORTH: i32 = 9;

const MAX_CHOICES: i32 = 48;
const EASY_CHOICES: i32 = 3;
const HARD_ROUNDS: i32 = 16;
/** No new round starts after this many slices, which keeps all thinking within a second. */
const LAST_SLICE: i32 = 42;
const WAVES_PER_SLICE: i32 = 15;

/** The computer's copy of the position, and the copy of that on which it tries a move. */
const seen = changetype<Position>(SCRATCH);
const imagined = changetype<Position>(SCRATCH + POSITION_SIZE);
const choices = Ints.over(SCRATCH + 2 * POSITION_SIZE, MAX_CHOICES);
const worths = Ints.over(SCRATCH + 2 * POSITION_SIZE + MAX_CHOICES * 4, MAX_CHOICES);

/** A player that sees the board and nothing else: its luck is seeded from the visible pieces. */
@unmanaged
class Computer {
  private strength: Strength;
  private count: i32;
  private next: i32;
  private roundsLeft: i32;
  private slices: i32;

  /** Starts thinking about a position that is at rest, has a move and has no hidden rows. */
  consider(position: Position, strength: Strength): void {
    assert(2 * POSITION_SIZE + 2 * MAX_CHOICES * 4 <= SCRATCH_SIZE);
    seen.copy(position);
    // Moves are compared in plain points, as `EXTRA_MOVE_WORTH` is.
    seen.level = 1;
    seen.multiplier = 1;
    const board = seen.board;
    const swaps = seen.moves;
    assert(board.hidden == 0);
    let seed = 0;
    for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) seed = seed * 31 + board[cell];
    spareRng.seed(seed | 1);
    findMoves(seen);
    // Listed in random order, so that ties and Easy's few choices favour no part of the board.
    let count = 0;
    for (let swap = swaps.first; swap != NO_CELL && count < MAX_CHOICES; swap = swaps.after(swap)) {
      const place = spareRng.below(count + 1);
      choices[count] = choices[place];
      choices[place] = swap;
      worths[count++] = 0;
    }
    this.strength = strength;
    this.count = strength == Strength.Easy ? smaller(count, EASY_CHOICES) : count;
    this.roundsLeft = strength == Strength.Hard ? HARD_ROUNDS : 1;
    this.next = 0;
    this.slices = 0;
  }

  /** Does one frame's slice of thinking. Returns the chosen swap, or `NO_CELL` if not done. */
  think(): i32 {
    this.slices++;
    for (let waves = 0; waves < WAVES_PER_SLICE; waves += imagined.waves + 1) {
      const index = this.next++;
      worths[index] += this.imagine(choices[index]);
      if (this.next < this.count) continue;
      this.next = 0;
      if (--this.roundsLeft == 0 || this.slices > LAST_SLICE) return this.best();
    }
    return NO_CELL;
  }

  private imagine(swap: i32): i32 {
    imagined.copy(seen);
    imagined.rng.state = spareRng.state;
    trySwap(imagined, swap);
    let points = 0;
    let extra = 0;
    for (let wave = nextWave(); wave; wave = nextWave()) {
      points += wave.points;
      if (wave.lines.longest >= LONG_LINE) extra = EXTRA_MOVE_WORTH;
      if (this.strength != Strength.Hard) break;
    }
    // The next refill is a different one.
    spareRng.state = imagined.rng.state;
    return points + extra;
  }

  private best(): i32 {
    let best = 0;
    for (let index = 1; index < this.count; index++) {
      if (worths[index] > worths[best]) best = index;
    }
    return choices[best];
  }
}

export const computer = single<Computer>();
