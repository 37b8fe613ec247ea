import { codec } from "../../core/codec";
import { Figure, figures } from "../../core/figures";
import { fresh } from "../../core/memory";
import { board } from "../../match3/board";
import { BoardGame, GAUGE_FULL } from "../../match3/board-game";
import { doomed, spared } from "../../match3/cascade";
import { columnOf, NO_CELL, ROW, rowOf, swapBetween } from "../../match3/cell";
import { crossings, Line, lined, lines } from "../../match3/lines";
import { cascade, Main, moves, Report } from "../../match3/machine";
import { movers } from "../../match3/moves";
import { Special, specialOf } from "../../match3/piece";
import { endWave, fireDoomed, firePairing, isPairing } from "./blasts";

const SIDE: i32 = 10;
const MULTIPLIER: i32 = 5;
const GAME_FRAMES: i32 = 90 * 60;
/** For each piece that a special takes outside the lines. */
const BLAST_POINTS: i32 = 5;

/** Jewels Blitz: ninety seconds, and long or crossing lines leave special pieces. */
export class Blitz extends BoardGame {
  framesLeft: i32;
  /** Once time is up, specials go off and no new ones are made. */
  private finale: bool;

  gauge(): i32 {
    return (this.framesLeft * GAUGE_FULL) / GAME_FRAMES;
  }

  describe(): void {
    super.describe();
    figures[Figure.Left] = (this.framesLeft + 59) / 60;
  }

  /** A pairing makes no line, and a new special goes where the swap was, so the swap is saved. */
  transfer(): void {
    super.transfer();
    this.framesLeft = codec.u16(this.framesLeft, GAME_FRAMES);
    const moving = codec.u8(<i32>this.moving, 1) == 1;
    this.first = transferCell(this.first);
    this.second = transferCell(this.second);
    this.transferCells(5, Special.Prism);
    // Fills the last byte.
    codec.field(0, 4, 0);
    this.transferTally();
    if (!codec.reading) return;
    for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
      if (board[cell] == Special.Bomb || board[cell] == Special.Cross) codec.valid = false;
    }
    if (moving) codec.require(swapBetween(this.first, this.second) != NO_CELL);
    codec.require(moving == (this.moving || (moving && this.swappedPairing)));
    this.resume(moving);
  }

  protected begin(): void {
    this.framesLeft = GAME_FRAMES;
    super.begin();
  }

  protected drain(): bool {
    return this.framesLeft > 0 && --this.framesLeft % 60 == 0;
  }

  protected listMoves(): void {
    super.listMoves();
    for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
      if (specialOf(board[cell]) == Special.None) continue;
      offerPairing(cell, cell - ROW);
      offerPairing(cell, cell - 1);
      offerPairing(cell, cell + 1);
      offerPairing(cell, cell + ROW);
    }
  }

  protected moveBegan(): void {
    super.moveBegan();
    if (this.swappedPairing) firePairing(this.first, this.second);
  }

  protected matched(): void {
    fireDoomed();
    endWave();
    cascade.points += BLAST_POINTS * (doomed.count - lined.count);
    if (!this.finale) this.leaveSpecials();
    super.matched();
  }

  protected settle(): Report {
    if (this.framesLeft > 0 && !this.resigned) return Report.Nothing;
    if (!this.finale) {
      this.finale = true;
      this.clockHeld = true;
      if (!this.resigned) return Report.TimeUp;
    }
    cascade.start();
    super.moveBegan();
    for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
      if (specialOf(board[cell]) == Special.None) continue;
      doomed.add(cell);
      return this.go(Main.MATCH3, Report.Nothing);
    }
    return this.finish(Report.Over);
  }

  private get swappedPairing(): bool {
    return isPairing(board[this.first], board[this.second]);
  }

  /** Each line leaves at most one special: a prism before a cross, and a cross before a bomb. */
  private leaveSpecials(): void {
    for (let index = 0; index < lines.count; index++) {
      const line = lines.at(index);
      if (line.length >= 5) leave(this.siteOn(line), Special.Prism);
    }
    for (let index = 0; index < lines.count; index++) {
      const line = lines.at(index);
      let crossing = NO_CELL;
      let served = false;
      for (let along = 0; along < line.length; along++) {
        const cell = line.cell(along);
        if (crossings.has(cell)) crossing = cell;
        if (spared.has(cell)) served = true;
      }
      if (served) continue;
      if (crossing != NO_CELL) leave(crossing, board.kindAt(crossing) | Special.Cross);
      else if (line.length == 4) leave(this.siteOn(line), board.kindAt(line.start) | Special.Bomb);
    }
  }

  /** Where the player's piece joined the line; for a line made by falling, its middle. */
  private siteOn(line: Line): i32 {
    for (let along = 0; along < line.length && cascade.waves == 1; along++) {
      const cell = line.cell(along);
      if (cell == this.first || cell == this.second) return cell;
    }
    return line.middle;
  }
}

function leave(cell: i32, piece: i32): void {
  board[cell] = piece;
  spared.add(cell);
}

function offerPairing(cell: i32, neighbour: i32): void {
  if (!isPairing(board[cell], board[neighbour])) return;
  moves.add(swapBetween(cell, neighbour));
  movers.add(cell);
}

function transferCell(cell: i32): i32 {
  return codec.field(columnOf(cell), 4, SIDE - 1) + codec.field(rowOf(cell), 4, SIDE - 1) * ROW;
}

export function blitz(): Blitz {
  const game = fresh<Blitz>();
  game.setUp(SIDE, SIDE, 0);
  game.timed = true;
  cascade.multiplier = MULTIPLIER;
  return game;
}
