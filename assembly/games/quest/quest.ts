import { MOST_FIXTURES } from "../../../build/generated/stages";
import { Text } from "../../../build/generated/text";
import { codec } from "../../core/codec";
import { makeGame } from "../../core/game";
import { inside } from "../../core/memory";
import { item } from "../../core/texts";
import { AtRest, BoardGame, OWN_ARRAYS_AT } from "../../match3/board-game";
import { cellAt, NO_CELL, ROW, rowOf } from "../../match3/cell";
import { CellSet } from "../../match3/cell-set";
import { findMoves } from "../../match3/moves";
import {
  checkLoaded,
  fireDoomed,
  firePairing,
  leaveSpecials,
  listPairings,
  transferSwap,
} from "../../match3/parts/specials";
import { isFixture, kindOf, Special } from "../../match3/piece";
import { Report, Step } from "../../match3/report";
import { mostUsefulSwap } from "./advice";
import { Goals, GOALS } from "./goals";
import { SIDE, Stage, stageOf, STAGES, STAGES_PER_CHAPTER } from "./stages";
import { Thing } from "./things";

const MULTIPLIER: i32 = 5;
/** After a win, so many of the moves left go off at a time. */
const VOLLEY: i32 = 3;

/** A stage of the Quest. */
export class Quest extends BoardGame {
  /** The moves that were left when the goals were met. */
  spare: i32;
  won: bool;

  get stage(): Stage {
    return stageOf(this.level);
  }

  get goals(): Goals {
    return inside<Quest, Goals>(this, OWN_ARRAYS_AT);
  }

  listMoves(): void {
    findMoves(this.position);
    listPairings(this.position);
  }

  onSwap(): void {
    this.limit.useOne();
  }

  onFirstWave(): void {
    firePairing(this.position);
  }

  onWave(report: Report): void {
    const position = this.position;
    const board = position.board;
    const doomed = position.doomed;
    fireDoomed(report);
    for (let cell = 0; cell != NO_CELL; cell = board.after(cell)) {
      const piece = board[cell];
      if (piece == Thing.StuckKey && isBeside(report.lines.cells, cell)) position.doom(cell);
      if (!doomed.has(cell)) continue;
      if (piece == Thing.Battery && rowOf(cell) < SIDE - 1) position.spared.add(cell);
      else if (isFixture(piece)) this.goals.count(piece);
      else {
        this.goals.count(kindOf(piece));
        if (position.deadPixels[cell] > 0 && --position.deadPixels[cell] == 0)
          this.goals.count(Thing.DeadPixel);
      }
    }
    if (!this.won) leaveSpecials(position, report.lines);
    this.award(report.points);
  }

  atRest(): AtRest {
    const position = this.position;
    for (let cell = cellAt(0, SIDE - 1); cell != NO_CELL; cell = position.board.after(cell)) {
      if (position.board[cell] == Thing.Battery) position.doom(cell);
    }
    if (position.doomed.first != NO_CELL) return AtRest.Clear;
    if (!this.goals.areMet) return this.limit.isReached ? AtRest.RanOut : AtRest.Play;
    if (!this.won) {
      this.won = true;
      this.spare = this.limit.left;
      return AtRest.Finale;
    }
    if (this.limit.isReached) return AtRest.Over;
    this.fireVolley();
    return AtRest.Clear;
  }

  bestSwap(_afresh: bool): i32 {
    return mostUsefulSwap(this.position, this.goals);
  }

  /** Its stars. */
  outcome(): i32 {
    return this.won ? this.stage.starsFor(this.spare) : 0;
  }

  verdict(): Text {
    return this.won ? Text.GOAL_MET : Text.OUT_OF_MOVES;
  }

  isUnderWay(): bool {
    return this.limit.used > 0;
  }

  title(_otherwise: Text): Text {
    return item(Text.STAGE_NAMES, this.level - 1);
  }

  /** A chapter's first stage explains its idea. */
  welcome(_canType: bool): Text {
    const isFirst = this.level % STAGES_PER_CHAPTER == 1;
    const idea = isFirst ? item(Text.IDEAS, this.level / STAGES_PER_CHAPTER) : Text.NOTHING;
    return Text.stageWelcome(
      this.goals.inWords(),
      this.limit.left,
      this.stage.starsInWords(),
      idea,
    );
  }

  corner(_shownScore: i32): Text {
    return Text.levelCorner(this.level);
  }

  /** Until a move is made, the soonest win still takes that move. Spare moves don't drain as they go off. */
  panel(report: Report): Text {
    const left = this.won ? this.spare : this.limit.left;
    const spare = left - i32(!this.won && report.step != Step.Matched);
    const stars = item(Text.STARS, this.stage.starsFor(spare));
    return Text.questPanel(this.won ? Text.SPARE : Text.MOVES, left, this.goals.inIcons(), stars);
  }

  summary(losses: Text): Text {
    if (!this.won) return Text.stageLost(this.goals.inWords(), losses);
    return Text.stageWon(this.score, this.spare, this.stage.starsInWords());
  }

  protected begin(): void {
    this.rng.seed(this.deal | 1);
    this.takeStage();
    this.stage.layOut(this.position);
  }

  protected transferRest(): void {
    const position = this.position;
    if (!codec.valid) return;
    if (codec.reading) this.takeStage();
    this.deal = codec.u32(this.deal, u32.MAX_VALUE);
    this.limit.used = codec.u8(this.limit.used, this.limit.allowed);
    const toGo = this.goals.toGo;
    for (let goal = 0; goal < GOALS; goal++)
      toGo[goal] = codec.u8(toGo[goal], this.stage.goals.toGo[goal]);
    const moving = transferSwap(position);
    this.transferCells(6, Thing.Battery);
    let fixtures = 0;
    for (let cell = 0; cell != NO_CELL; cell = position.board.after(cell)) {
      position.deadPixels[cell] = codec.field(position.deadPixels[cell], 2, 2);
      fixtures += i32(isFixture(position.board[cell]));
    }
    codec.require(fixtures <= MOST_FIXTURES);
    if (codec.reading) checkLoaded(position, moving);
  }

  private takeStage(): void {
    this.position.kinds = this.stage.kinds;
    this.limit.take(this.stage.moves);
    this.goals.copy(this.stage.goals);
  }

  /** Turns moves into bombs and beams, on pieces drawn at random. */
  private fireVolley(): void {
    const position = this.position;
    for (let fired = 0; fired < VOLLEY && !this.limit.isReached;) {
      const cell = cellAt(position.rng.below(SIDE), position.rng.below(SIDE));
      const kind = position.board.kindAt(cell);
      if (kind == 0) continue;
      position.board[cell] = kind | (fired++ == 1 ? Special.Beam : Special.Bomb);
      position.doom(cell);
      this.limit.useOne();
    }
  }
}

/** Whether any of a cell's four neighbours is in a set. */
function isBeside(cells: CellSet, cell: i32): bool {
  if (cell >= ROW && cells.has(cell - ROW)) return true;
  return cells.has(cell + ROW) || cells.has(cell + 1) || (cell > 0 && cells.has(cell - 1));
}

export function quest(block: usize): Quest {
  const game = makeGame<Quest>(block);
  game.position.setUp(SIDE, SIDE, 0, MULTIPLIER);
  game.levels = STAGES;
  game.position.hasGrounds = true;
  return game;
}
