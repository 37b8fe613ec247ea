import { codec } from "../core/codec";
import { Figure, figures } from "../core/figures";
import { gameRng, MAX_SCORE } from "../core/game";
import { clamp, larger, smaller } from "../core/numbers";
import { board } from "./board";
import { cellAt, NO_CELL } from "./cell";
import { lines } from "./lines";
import { cascade, Machine, Main, moves, Report } from "./machine";
import { movers } from "./moves";
import { EMPTY, KINDS } from "./piece";

export const NO_GAUGE: i32 = -1;
export const GAUGE_FULL: i32 = 60_000;

/** What a hint costs. */
export const enum Price {
  Free,
  /** `Figure.Price` points. */
  Points,
  /** `Figure.Price` per cent of the gauge. */
  Gauge,
}

const TALLY_BYTES: i32 = 6;
const SAVE_INTERVAL: i32 = 60;

/** What the games on the engine have in common: a score, a tally, hints, and perhaps a clock. */
export abstract class BoardGame extends Machine {
  /** Whether `tick` costs the player anything. */
  timed: bool;
  /** Whether a player who sits idle is given a hint unasked. */
  nudges: bool;
  movesMade: i32;
  bestChain: i32;
  bestMove: i32;
  protected resigned: bool;
  /** Stops the clock until the board is next ready for a move. */
  protected clockHeld: bool;
  private movePoints: i32;
  private framesUnsaved: i32;

  /** Sizes the board. Call it before the game is started or loaded. */
  setUp(width: i32, height: i32, hidden: i32): void {
    board.resize(width, height, hidden);
    cascade.setUp(board, gameRng);
  }

  /** One sixtieth of a second has passed. Returns whether a figure changed. */
  tick(): bool {
    if (!this.timed || this.over) return false;
    const resting = this.isResting();
    if (resting) this.clockHeld = false;
    if (this.clockHeld) return false;
    const changed = this.drain();
    this.framesUnsaved++;
    if (resting && this.gauge() == 0) this.state = Main.HAS_POSSIBLE_MATCH3;
    else if (resting && this.framesUnsaved >= SAVE_INTERVAL) this.needsSaving = true;
    return changed;
  }

  /** The first piece that can be moved into a line, paid for; `NO_CELL` unless at rest. */
  hint(): i32 {
    if (!this.isResting()) return NO_CELL;
    this.chargeForHint();
    // The computer player may have searched other boards since.
    this.listMoves();
    return movers.first;
  }

  price(): Price {
    return Price.Free;
  }

  /** From 0 to `GAUGE_FULL`, or `NO_GAUGE`. */
  gauge(): i32 {
    return NO_GAUGE;
  }

  /** False where lines are worth nothing. */
  get keepsScore(): bool {
    return cascade.multiplier > 0;
  }

  /** A move under way is played out first, so none of its points is lost. */
  resign(): void {
    this.resigned = true;
    if (this.isResting()) this.state = Main.HAS_POSSIBLE_MATCH3;
  }

  scoreDetail(): i32 {
    return this.bestChain;
  }

  describe(): void {
    super.describe();
    figures[Figure.Moves] = this.movesMade;
    figures[Figure.Chain] = this.bestChain;
    figures[Figure.BestMove] = this.bestMove;
    figures[Figure.Choices] = moves.count;
  }

  protected begin(): void {
    this.clockHeld = true;
    this.state = Main.START;
  }

  /** Runs the clock for one frame. Returns whether a figure changed. */
  protected drain(): bool {
    return false;
  }

  protected chargeForHint(): void {
    // Free, unless a game says otherwise.
  }

  protected accepted(): void {
    this.movesMade = smaller(this.movesMade + 1, u16.MAX_VALUE);
  }

  protected moveBegan(): void {
    this.movePoints = 0;
  }

  protected matched(): void {
    this.award(cascade.points);
    this.movePoints = smaller(this.movePoints + cascade.points, MAX_SCORE);
    this.bestMove = larger(this.bestMove, this.movePoints);
    this.bestChain = clamp(cascade.chain, this.bestChain, u8.MAX_VALUE);
  }

  protected settle(): Report {
    return this.resigned ? this.finish(Report.Over) : Report.Nothing;
  }

  protected stuck(): Report {
    this.clockHeld = true;
    return super.stuck();
  }

  /**
   * Saves or loads the board, hidden rows first. A board that is loaded with lines standing is a
   * move just made; any other is at rest.
   */
  protected transferBoard(): void {
    this.transferCells(4, KINDS);
  }

  /** As `transferBoard`, for a game whose pieces need more than four bits. */
  protected transferCells(bitsPerCell: i32, maxPiece: i32): void {
    this.framesUnsaved = 0;
    for (let row = -board.hidden; row < board.height; row++) {
      for (let cell = cellAt(0, row); cell < cellAt(board.width, row); cell++) {
        const piece = codec.field(board[cell], bitsPerCell, maxPiece);
        if (piece == EMPTY) codec.valid = false;
        board[cell] = piece;
      }
    }
    if (codec.reading) this.resume(lines.find(board) > 0);
  }

  protected resume(moving: bool): void {
    cascade.start();
    this.moving = moving;
    this.state = moving ? Main.MATCH3 : Main.HAS_POSSIBLE_MATCH3;
  }

  /** The figures for the closing summary. They end a record, and a record may lack them. */
  protected transferTally(): void {
    if (!codec.has(TALLY_BYTES)) return;
    this.movesMade = codec.u16(this.movesMade, u16.MAX_VALUE);
    this.bestChain = larger(this.bestChain, codec.u8(this.bestChain, u8.MAX_VALUE));
    this.bestMove = codec.field(this.bestMove, 24, u32.MAX_VALUE);
  }
}
