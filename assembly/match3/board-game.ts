import { Text } from "../../build/generated/text";
import { codec } from "../core/codec";
import { Game, POSITION_AT } from "../core/game";
import { inside } from "../core/memory";
import { cellAt, firstOf, NO_CELL, secondOf } from "./cell";
import { hasLine } from "./look-ahead";
import { findMoves } from "./moves";
import { Clock } from "./parts/clock";
import { MoveLimit } from "./parts/move-limit";
import { Tally } from "./parts/tally";
import { EMPTY, KINDS } from "./piece";
import { Position, POSITION_SIZE } from "./position";
import { Report, WhenStuck } from "./report";

/** In place of a swap. */
export const STILL_THINKING: i32 = -2;
export const NO_GAUGE: i32 = -1;
export const GAUGE_FULL: i32 = 60_000;

/** What happens now that the board has stopped. Unless that is play or the end, it is asked again. */
export const enum AtRest {
  /** The player's move, if there is one. */
  Play,
  /** The doomed pieces go, as the first wave of a move. */
  Clear,
  /** The doomed pieces go for no points, and lines that follow are a chain. */
  LevelUp,
  /** The rules have laid out a board of their own. */
  NewBoard,
  ExtraMove,
  /** The player is done, but there is more to come. */
  Finale,
  /** Time or moves have run out, and the game is over. */
  RanOut,
  Over,
}

const TALLY_AT: i32 = POSITION_AT + POSITION_SIZE;
const CLOCK_AT: i32 = TALLY_AT + <i32>offsetof<Tally>();
const LIMIT_AT: i32 = CLOCK_AT + <i32>offsetof<Clock>();
/** From here to the end of its block, a game may keep arrays of its own. */
export const OWN_ARRAYS_AT: i32 = LIMIT_AT + <i32>offsetof<MoveLimit>();

/**
 * A game on the engine: a position, the parts that it may take, and the machine's questions with
 * the plainest answers. A mode overrides the answers that differ. It never sees the machine.
 */
export abstract class BoardGame extends Game {
  /** Whether a player who sits idle is given a hint unasked. */
  hintsWhenIdle: bool;
  /** The game ends when it is next at rest, so a move under way still scores. */
  resigned: bool;

  get position(): Position {
    return inside<BoardGame, Position>(this, POSITION_AT);
  }

  get tally(): Tally {
    return inside<BoardGame, Tally>(this, TALLY_AT);
  }

  get clock(): Clock {
    return inside<BoardGame, Clock>(this, CLOCK_AT);
  }

  get limit(): MoveLimit {
    return inside<BoardGame, MoveLimit>(this, LIMIT_AT);
  }

  /** Which swaps are moves? */
  listMoves(): void {
    findMoves(this.position);
  }

  /** A move was made. What this changes is saved with the swap, so it happens only once. */
  onSwap(): void {
    // Nothing but the board changes.
  }

  /** A move's waves are about to start, also when it was loaded from a save. */
  onFirstWave(): void {
    // Only its lines go.
  }

  /** A wave was found and priced. Points that the rules add go in the report too. */
  onWave(report: Report): void {
    this.award(report.points);
  }

  atRest(): AtRest {
    return AtRest.Play;
  }

  whenStuck(): WhenStuck {
    return WhenStuck.DealAgain;
  }

  /** With a clock: a frame has passed. Returns whether a figure on the panel changed. */
  spendFrame(): bool {
    return false;
  }

  /** From 0 to `GAUGE_FULL`, or `NO_GAUGE`. With a clock, time is up at 0. */
  gauge(): i32 {
    return NO_GAUGE;
  }

  /** In points; or, with a clock, in per cent of the gauge. */
  hintPrice(): i32 {
    return 0;
  }

  /**
   * The swap that a hint shows: one of the first piece that can be moved into a line. A game that
   * answers `STILL_THINKING` is asked again, and not `afresh`.
   */
  bestSwap(_afresh: bool): i32 {
    const position = this.position;
    const cell = position.movers.first;
    let swap = position.moves.first;
    while (swap != NO_CELL && firstOf(swap) != cell && secondOf(swap) != cell)
      swap = position.moves.after(swap);
    return swap;
  }

  payForHint(): void {
    // It is free.
  }

  /** Takes back the last move, or `all` of them. Returns false if that can't be done. */
  takeBack(_all: bool): bool {
    return false;
  }

  resign(): void {
    this.resigned = true;
  }

  scoreDetail(): i32 {
    return this.tally.bestChain;
  }

  /** Why play has stopped, after `AtRest.Finale` or `AtRest.RanOut`. */
  verdict(): Text {
    return Text.TIME_UP;
  }

  /** The figures beside the board, after a step. */
  panel(_report: Report): Text {
    return Text.NOTHING;
  }

  summary(rankAndCode: Text): Text {
    return Text.boardSummary(this.score, this.tally.summary(), rankAndCode);
  }

  protected begin(): void {
    // The machine deals the board.
  }

  /** Saves or loads a board of plain pieces. */
  protected transferBoard(): void {
    this.transferCells(4, KINDS);
  }

  /** Hidden rows come first. A board that is loaded with lines standing is a move just made. */
  protected transferCells(bitsPerCell: i32, maxPiece: i32): void {
    const board = this.position.board;
    this.clock.noteSaved();
    for (let row = -board.hidden; row < board.height; row++) {
      for (let cell = cellAt(0, row); cell < cellAt(board.width, row); cell++) {
        const piece = codec.field(board[cell], bitsPerCell, maxPiece);
        if (piece == EMPTY) codec.valid = false;
        board[cell] = piece;
      }
    }
    if (codec.reading) this.position.moving = hasLine(board);
  }
}
