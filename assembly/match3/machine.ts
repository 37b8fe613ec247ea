import { inside } from "../core/memory";
import { Act, tellAct } from "../core/observed";
import { AtRest, BoardGame, STILL_THINKING } from "./board-game";
import { Cascade, Match } from "./cascade";
import { NO_CELL, swapBetween } from "./cell";
import { deal } from "./deal";
import { dropAll } from "./gravity";
import { Position } from "./position";
import { Report, REPORT_SIZE, Step, WhenStuck } from "./report";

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

const CASCADE_AT: i32 = <i32>offsetof<Machine>();
const REPORT_AT: i32 = CASCADE_AT + <i32>offsetof<Cascade>();
export const MACHINE_SIZE: i32 = REPORT_AT + REPORT_SIZE;

/** The main machine. It asks a game's rules what happens, and decides where that leads. */
@unmanaged
export class Machine {
  /** True until a deal turns out to have a move: those without one are never shown. */
  private dealing: bool;
  private thinking: bool;
  private current: Main;
  private game: BoardGame;
  private position: Position;

  get state(): Main {
    return this.current;
  }

  get isResting(): bool {
    return this.current == Main.SELECT_1 || this.current == Main.SELECT_2;
  }

  /** Whether a hint was asked for, and is still to come. */
  get isThinking(): bool {
    return this.thinking;
  }

  /** Of the last step. */
  get report(): Report {
    return inside<Machine, Report>(this, REPORT_AT);
  }

  private get cascade(): Cascade {
    return inside<Machine, Cascade>(this, CASCADE_AT);
  }

  /** Takes up a game from its position: not yet dealt, just swapped, or at rest. */
  run(game: BoardGame): void {
    const position = game.position;
    this.game = game;
    this.position = position;
    this.dealing = false;
    this.thinking = false;
    this.report.step = Step.Nothing;
    this.report.choices = 0;
    this.startCascade();
    this.current = position.moving ? Main.MATCH3 : Main.HAS_POSSIBLE_MATCH3;
    if (position.refills && position.board.isEmpty) {
      game.clock.hold();
      this.current = Main.START;
    }
  }

  /** Feeds SELECT_1 or SELECT_2 a cell. Does nothing in any other state. */
  select(cell: i32): void {
    const position = this.position;
    if (this.current == Main.SELECT_1) {
      position.from = cell;
      this.current = Main.SELECT_2;
    } else if (this.current == Main.SELECT_2) {
      position.to = cell;
      this.current = swapBetween(position.from, cell) == NO_CELL ? Main.SELECT_1 : Main.SWAP;
    }
  }

  /**
   * A move to make, or `NO_CELL` if none is any good or the board is not at rest. The rules may be
   * `STILL_THINKING`: ask again on each frame. A hint is paid for only when it is given.
   */
  hint(): i32 {
    if (!this.isResting) return NO_CELL;
    const swap = this.game.bestSwap(!this.thinking);
    this.thinking = swap == STILL_THINKING;
    if (this.thinking) return swap;
    tellAct(Act.Hint, 0, 0);
    this.game.payForHint();
    return swap;
  }

  /** The next hint starts afresh. */
  stopThinking(): void {
    this.thinking = false;
  }

  /** At rest, takes back the last move or all of them. Returns false if the rules refuse. */
  takeBack(all: bool): bool {
    if (!this.isResting || !this.game.takeBack(all)) return false;
    tellAct(all ? Act.StartOver : Act.Undo, 0, 0);
    this.run(this.game);
    this.report.step = Step.TookBack;
    return true;
  }

  /** One sixtieth of a second has passed. Returns whether a figure changed. */
  tick(): bool {
    const game = this.game;
    const clock = game.clock;
    const resting = this.isResting;
    if (!clock.isTaken || game.over || !clock.tick(resting)) return false;
    const changed = game.spendFrame();
    if (resting && game.gauge() == 0) this.current = Main.HAS_POSSIBLE_MATCH3;
    else if (resting && clock.needsSaving) game.needsSaving = true;
    return changed;
  }

  /** Steps until there is something to report. */
  advance(): Report {
    const report = this.report;
    do report.step = this.step();
    while (report.step == Step.Nothing);
    return report;
  }

  private step(): Step {
    switch (this.current) {
      case Main.START:
        return this.go(Main.RESET, Step.Nothing);
      case Main.RESET:
        deal(this.position, this.report);
        this.dealing = true;
        return this.go(Main.HAS_POSSIBLE_MATCH3, Step.Nothing);
      case Main.HAS_POSSIBLE_MATCH3:
        return this.dealing ? this.checkDeal() : this.checkRest();
      case Main.SWAP:
        this.swap();
        return this.go(Main.MATCH3, Step.Swapped);
      case Main.MATCH3:
        return this.stepCascade();
      case Main.UNDO_SWAP:
        this.swapPieces();
        return this.go(Main.SELECT_1, Step.Undone);
      default:
        return Step.Waiting;
    }
  }

  private swap(): void {
    const position = this.position;
    const game = this.game;
    this.thinking = false;
    this.swapPieces();
    this.startCascade();
    position.moving = position.moves.has(swapBetween(position.from, position.to));
    if (position.moving) {
      tellAct(Act.Swap, position.from, position.to);
      game.needsSaving = true;
      game.tally.countMove();
      game.onSwap();
    } else {
      // Not left to the search for lines: a piece pushed into an empty cell may make one.
      this.cascade.state = Match.END;
    }
  }

  private stepCascade(): Step {
    const position = this.position;
    const game = this.game;
    const from = this.cascade.state;
    const to = this.cascade.step();
    if (from == Match.START) {
      game.tally.startWaves();
      if (position.moving) game.onFirstWave();
    }
    if (from == Match.FILL) return Step.Fell;
    if (to == Match.ELIMINATION) {
      game.onWave(this.report);
      game.tally.countWave(this.report.points, position.chain);
      return Step.Matched;
    }
    if (to != Match.END) return Step.Nothing;
    return this.go(position.waves == 0 ? Main.UNDO_SWAP : Main.HAS_POSSIBLE_MATCH3, Step.Nothing);
  }

  private checkDeal(): Step {
    if (!this.hasMove()) {
      this.position.board.clearAllButFixtures();
      return this.go(Main.RESET, Step.Misdealt);
    }
    this.dealing = false;
    this.game.needsSaving = true;
    return Step.Dealt;
  }

  private checkRest(): Step {
    const game = this.game;
    const answer = game.atRest();
    this.position.moving = false;
    if (answer != AtRest.Play) return this.follow(answer);
    if (game.resigned) return this.finish(Step.Over);
    if (!this.hasMove()) return this.stuck();
    if (this.position.waves > 0) game.needsSaving = true;
    return this.go(Main.SELECT_1, Step.Rested);
  }

  /** The player has no part in any of these, and so loses no time to them. */
  private follow(answer: AtRest): Step {
    this.game.clock.hold();
    switch (answer) {
      case AtRest.Clear:
        this.startCascade();
        return this.go(Main.MATCH3, Step.Nothing);
      case AtRest.LevelUp:
        this.startCascade();
        this.cascade.skipFirstMatch();
        return this.go(Main.MATCH3, Step.LevelUp);
      case AtRest.NewBoard:
        this.startCascade();
        dropAll(this.position.board, this.report.drops);
        return Step.Dealt;
      case AtRest.ExtraMove:
        return Step.ExtraMove;
      case AtRest.Finale:
        return Step.Decided;
      default:
        return this.finish(answer == AtRest.RanOut ? Step.Decided : Step.Over);
    }
  }

  private stuck(): Step {
    const answer = this.game.whenStuck();
    this.report.whenStuck = answer;
    this.game.clock.hold();
    if (answer == WhenStuck.GameOver) return this.finish(Step.Stuck);
    return this.go(answer == WhenStuck.Wait ? Main.SELECT_1 : Main.RESET, Step.Stuck);
  }

  private hasMove(): bool {
    this.game.listMoves();
    this.report.choices = this.position.moves.count;
    return this.report.choices > 0;
  }

  private swapPieces(): void {
    const position = this.position;
    position.board.swap(position.from, position.to);
  }

  private startCascade(): void {
    this.cascade.start(this.position, this.report);
  }

  private go(state: Main, step: Step): Step {
    this.current = state;
    return step;
  }

  private finish(step: Step): Step {
    this.game.over = true;
    return this.go(Main.OFF, step);
  }
}
