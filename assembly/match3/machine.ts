import { Game, gameRng } from "../core/game";
import { single } from "../core/memory";
import { board } from "./board";
import { Cascade, Match } from "./cascade";
import { NO_CELL, swapBetween } from "./cell";
import { CELL_SET_SIZE, CellSet } from "./cell-set";
import { deal } from "./deal";
import { findMoves } from "./moves";

/** The states of the main machine. */
export const enum Main {
  OFF,
  START,
  RESET,
  HAS_POSSIBLE_MATCH3,
  SELECT_1,
  SELECT_2,
  SWAP,
  MATCH3,
  UNDO_SWAP,
}

/** What a step did, for a screen to show before it asks for the next. */
export const enum Report {
  /** Nothing to see. */
  Nothing,
  /** The machine waits for a selection, or is off. */
  Waiting,
  Dealt,
  Swapped,
  Undone,
  /** `lines` are scored; `doomed` pieces still stand and go at the next step. */
  Matched,
  /** Pieces came down by `drops`. */
  Fell,
  /** No move is left. */
  Stuck,
  /** The board is at rest and ready for a move. */
  Rested,
  LevelUp,
  ExtraMove,
  TimeUp,
  Over,
}

export const cascade = single<Cascade>();
/** The swaps that are moves on the board at rest. */
export const moves = changetype<CellSet>(memory.data(CELL_SET_SIZE));

/** The main machine. A game supplies its rules by overriding the protected methods. */
export abstract class Machine extends Game {
  state: Main;
  /** The two selected cells. */
  first: i32;
  second: i32;
  /** True from an accepted swap until its last wave has landed. */
  moving: bool;
  /** True until a deal turns out to have a move: those without one are never shown. */
  private dealing: bool;

  isResting(): bool {
    return this.state == Main.SELECT_1 || this.state == Main.SELECT_2;
  }

  /** Feeds SELECT_1 or SELECT_2 a cell. Does nothing in any other state. */
  select(cell: i32): void {
    if (this.state == Main.SELECT_1) {
      this.first = cell;
      this.state = Main.SELECT_2;
    } else if (this.state == Main.SELECT_2) {
      this.second = cell;
      this.state = swapBetween(this.first, cell) == NO_CELL ? Main.SELECT_1 : Main.SWAP;
    }
  }

  /** Steps until there is something to report. */
  advance(): Report {
    let report = Report.Nothing;
    while (report == Report.Nothing) report = this.step();
    return report;
  }

  private step(): Report {
    switch (this.state) {
      case Main.START:
        return this.go(Main.RESET, Report.Nothing);
      case Main.RESET:
        deal(board, gameRng);
        this.dealing = true;
        return this.go(Main.HAS_POSSIBLE_MATCH3, Report.Nothing);
      case Main.HAS_POSSIBLE_MATCH3:
        return this.dealing ? this.checkDeal() : this.checkRest();
      case Main.SWAP:
        this.swap();
        return this.go(Main.MATCH3, Report.Swapped);
      case Main.MATCH3:
        return this.stepCascade();
      case Main.UNDO_SWAP:
        board.swap(this.first, this.second);
        return this.go(Main.SELECT_1, Report.Undone);
      default:
        return Report.Waiting;
    }
  }

  private swap(): void {
    board.swap(this.first, this.second);
    cascade.start();
    this.moving = moves.has(swapBetween(this.first, this.second));
    if (this.moving) {
      this.needsSaving = true;
      this.accepted();
    } else {
      // Not left to the search for lines: a piece pushed into an empty cell may make one.
      cascade.state = Match.END;
    }
  }

  private stepCascade(): Report {
    const from = cascade.state;
    const to = cascade.step();
    if (from == Match.START && this.moving) this.moveBegan();
    if (from == Match.FILL) return Report.Fell;
    if (to == Match.ELIMINATION) {
      this.matched();
      return Report.Matched;
    }
    if (to != Match.END) return Report.Nothing;
    return this.go(cascade.waves == 0 ? Main.UNDO_SWAP : Main.HAS_POSSIBLE_MATCH3, Report.Nothing);
  }

  private checkDeal(): Report {
    if (!this.hasMove()) return this.go(Main.RESET, Report.Nothing);
    this.dealing = false;
    this.needsSaving = true;
    return Report.Dealt;
  }

  private checkRest(): Report {
    const report = this.settle();
    this.moving = false;
    if (report != Report.Nothing || this.state != Main.HAS_POSSIBLE_MATCH3) return report;
    if (!this.hasMove()) return this.stuck();
    if (cascade.waves > 0) this.needsSaving = true;
    return this.go(Main.SELECT_1, Report.Rested);
  }

  private hasMove(): bool {
    this.listMoves();
    return moves.first != NO_CELL;
  }

  protected go(state: Main, report: Report): Report {
    this.state = state;
    return report;
  }

  protected finish(report: Report): Report {
    this.over = true;
    return this.go(Main.OFF, report);
  }

  /** Fills `moves`. */
  protected listMoves(): void {
    findMoves(board, moves);
  }

  /** No move is left. Deals again, unless a game says otherwise. */
  protected stuck(): Report {
    return this.go(Main.RESET, Report.Stuck);
  }

  /** A valid swap was made. What this changes is saved with the swap, so it happens only once. */
  protected abstract accepted(): void;

  /** A swap's waves are about to start, also when it was loaded from a save. */
  protected abstract moveBegan(): void;

  /** A wave was found and priced. */
  protected abstract matched(): void;

  /** The board is at rest. If it reports anything or changes state, it is asked again later. */
  protected abstract settle(): Report;
}
