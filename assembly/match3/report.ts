import { Bytes } from "../core/arrays";
import { bytesInside, inside } from "../core/memory";
import { DROPS_SIZE } from "./gravity";
import { Lines, LINES_SIZE } from "./lines";
import { Position } from "./position";

/** What a step did. */
export const enum Step {
  /** Nothing to see. */
  Nothing,
  /** The machine waits for a selection, or is off. */
  Waiting,
  /** A deal had no move, and was taken up unseen. Another follows. */
  Misdealt,
  /** A whole board came down by `drops`. */
  Dealt,
  /** The position's two cells were swapped; it is `moving` if that was a move. */
  Swapped,
  Undone,
  /** The player took a move back, or all of them. */
  TookBack,
  /** `lines` earned `points`. The doomed pieces still stand, and go at the next step. */
  Matched,
  /** Pieces came down by `drops`. */
  Fell,
  /** No move is left, and `whenStuck` says what comes of that. */
  Stuck,
  /** The board is at rest and ready for a move. */
  Rested,
  /** The doomed pieces go at the next step, for no points. */
  LevelUp,
  ExtraMove,
  /** No move can change the outcome now, and the game's `verdict` says why. */
  Decided,
  Over,
}

/** What a game does about a board with no move. */
export const enum WhenStuck {
  DealAgain,
  GameOver,
  /** The board stays as it is, for the player to undo. */
  Wait,
}

const LINES_AT: i32 = <i32>offsetof<Report>();
const DROPS_AT: i32 = LINES_AT + LINES_SIZE;
export const REPORT_SIZE: i32 = DROPS_AT + DROPS_SIZE;

/** All that a screen needs to show a step. It holds until the same machine's next one. */
@unmanaged
export class Report {
  step: Step;
  /** As the step left it. */
  position: Position;
  points: i32;
  /** How many moves there were when they were last listed. */
  choices: i32;
  whenStuck: WhenStuck;

  get lines(): Lines {
    return inside<Report, Lines>(this, LINES_AT);
  }

  /** For each visible cell, how many rows its piece came down. */
  get drops(): Bytes {
    return bytesInside<Report>(this, DROPS_AT, DROPS_SIZE);
  }

  /** How many pieces the wave takes that are in no line. */
  get blasted(): i32 {
    return this.position.doomed.count - this.lines.cells.count;
  }

  /** Whether the step moves or removes the piece in a cell. */
  disturbs(cell: i32): bool {
    const position = this.position;
    switch (this.step) {
      case Step.Swapped:
        return position.moving && (cell == position.from || cell == position.to);
      case Step.Matched:
      case Step.LevelUp:
        return position.doomed.has(cell);
      case Step.Dealt:
      case Step.Fell:
        return this.drops[cell] > 0;
      case Step.Stuck:
        return this.whenStuck == WhenStuck.DealAgain;
      default:
        return this.step == Step.TookBack;
    }
  }
}
