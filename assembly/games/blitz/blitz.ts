import { Text } from "../../../build/generated/text";
import { codec } from "../../core/codec";
import { makeGame } from "../../core/game";
import { Act, tellAct } from "../../core/observed";
import { AtRest, BoardGame, GAUGE_FULL } from "../../match3/board-game";
import { NO_CELL } from "../../match3/cell";
import { findMoves } from "../../match3/moves";
import {
  checkLoaded,
  fireDoomed,
  firePairing,
  leaveSpecials,
  listPairings,
  specialFrom,
  transferSwap,
} from "../../match3/parts/specials";
import { Special } from "../../match3/piece";
import { Report } from "../../match3/report";

const SIDE: i32 = 10;
const MULTIPLIER: i32 = 5;
export const GAME_FRAMES: i32 = 90 * 60;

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
    fireDoomed(report);
    if (!this.inFinale) leaveSpecials(this.position, report.lines);
    this.award(report.points);
  }

  atRest(): AtRest {
    if (this.framesLeft > 0) return AtRest.Play;
    if (!this.inFinale) {
      this.inFinale = true;
      if (!this.resigned) {
        this.needsSaving = true;
        return AtRest.Finale;
      }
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
    if (this.framesLeft == 0) tellAct(Act.TimeUp, 0, 0);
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

  protected transferRest(): void {
    const position = this.position;
    this.framesLeft = codec.u16(this.framesLeft, GAME_FRAMES);
    const moving = transferSwap(position);
    this.transferCells(5, Special.Prism);
    // Fills the last byte.
    codec.field(0, 4, 0);
    this.tally.transfer();
    if (codec.reading) checkLoaded(position, moving);
  }
}

export function blitz(block: usize): Blitz {
  const game = makeGame<Blitz>(block);
  game.position.setUp(SIDE, SIDE, 0, MULTIPLIER);
  game.clock.take();
  return game;
}
