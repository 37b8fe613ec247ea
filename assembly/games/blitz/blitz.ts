import { Text } from "../../../build/generated/text";
import { codec } from "../../core/codec";
import { makeGame } from "../../core/game";
import { AtRest, BoardGame, GAUGE_FULL } from "../../match3/board-game";
import { columnOf, NO_CELL, ROW, rowOf, swapBetween } from "../../match3/cell";
import { findMoves } from "../../match3/moves";
import {
  fireDoomed,
  firePairing,
  leaveSpecials,
  listPairings,
  specialFrom,
  swappedPairing,
} from "../../match3/parts/specials";
import { Special } from "../../match3/piece";
import { Position } from "../../match3/position";
import { Report } from "../../match3/report";

const SIDE: i32 = 10;
const MULTIPLIER: i32 = 5;
const GAME_FRAMES: i32 = 90 * 60;
/** For each piece that a special takes outside the lines. */
const BLAST_POINTS: i32 = 5;

/** Jewels Blitz: ninety seconds, and long or crossing lines leave special pieces. */
export class Blitz extends BoardGame {
  framesLeft: i32;
  /** Once time is up, specials go off and no new ones are made. */
  private inFinale: bool;

  listMoves(): void {
    findMoves(this.position);
    listPairings(this.position);
  }

  onFirstWave(): void {
    firePairing(this.position);
  }

  onWave(report: Report): void {
    fireDoomed(this.position);
    report.points += BLAST_POINTS * report.blasted;
    if (!this.inFinale) leaveSpecials(this.position, report.lines);
    this.award(report.points);
  }

  atRest(): AtRest {
    if (this.framesLeft > 0) return AtRest.Play;
    if (!this.inFinale) {
      this.inFinale = true;
      if (!this.resigned) return AtRest.Finale;
    }
    const special = specialFrom(this.position.board, 0);
    if (special == NO_CELL) return AtRest.Over;
    this.position.doom(special);
    return AtRest.Clear;
  }

  /** With its time gone it is saved as ended, though specials are still to go off. */
  resign(): void {
    this.resigned = true;
    this.framesLeft = 0;
    this.needsSaving = true;
  }

  spendFrame(): bool {
    if (this.framesLeft == 0 || --this.framesLeft % 60 != 0) return false;
    this.clock.secondsLeft = this.framesLeft / 60;
    return true;
  }

  gauge(): i32 {
    return (this.framesLeft * GAUGE_FULL) / GAME_FRAMES;
  }

  panel(_report: Report): Text {
    return Text.blitzPanel((this.framesLeft + 59) / 60);
  }

  protected begin(): void {
    this.framesLeft = GAME_FRAMES;
  }

  /** A pairing makes no line, and a new special goes where the swap was, so the swap is saved. */
  protected transferRest(): void {
    const position = this.position;
    this.framesLeft = codec.u16(this.framesLeft, GAME_FRAMES);
    const moving = codec.u8(i32(position.moving), 1) == 1;
    position.from = transferCell(position.from);
    position.to = transferCell(position.to);
    this.transferCells(5, Special.Prism);
    // Fills the last byte.
    codec.field(0, 4, 0);
    this.tally.transfer();
    if (codec.reading) checkLoaded(position, moving);
  }
}

/** So far, the position is `moving` if a line stands; the record may say so of a pairing too. */
function checkLoaded(position: Position, moving: bool): void {
  const board = position.board;
  for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
    if (board.kindAt(cell) == 0) codec.require(board[cell] == Special.Prism);
  }
  if (moving) {
    codec.require(swapBetween(position.from, position.to) != NO_CELL);
    codec.require(position.moving || swappedPairing(position));
  } else codec.require(!position.moving);
  position.moving = moving;
}

function transferCell(cell: i32): i32 {
  return codec.field(columnOf(cell), 4, SIDE - 1) + codec.field(rowOf(cell), 4, SIDE - 1) * ROW;
}

export function blitz(block: usize): Blitz {
  const game = makeGame<Blitz>(block);
  game.position.setUp(SIDE, SIDE, 0, MULTIPLIER);
  game.clock.take();
  return game;
}
