import { NO_CELL } from "./cell";
import { fall, fill } from "./gravity";
import { Position } from "./position";
import { Report } from "./report";

/** The states of the second machine, which the main one runs in its own MATCH3. */
export const enum Match {
  START,
  MATCH3,
  ELIMINATION,
  FALL,
  FILL,
  END,
}

/** Plays out waves of lines on a position until its board is at rest, and prices them. */
@unmanaged
export class Cascade {
  state: Match;
  private position: Position;
  private report: Report;

  /** What each step does is written in `report`. */
  start(position: Position, report: Report): void {
    this.state = Match.START;
    this.position = position;
    this.report = report;
    report.position = position;
    position.waves = 0;
    position.chain = 0;
  }

  /** Makes the doomed pieces the first wave, with no lines and no points: what follows is a chain. */
  skipFirstMatch(): void {
    this.report.lines.clear();
    this.position.waves = 1;
    this.state = Match.ELIMINATION;
  }

  /** Makes one step, and returns the state that it leads to. */
  step(): Match {
    const position = this.position;
    switch (this.state) {
      case Match.START:
        return (this.state = Match.MATCH3);
      case Match.MATCH3:
        return (this.state = match(position, this.report) ? Match.ELIMINATION : Match.END);
      case Match.ELIMINATION:
        position.removeDoomed();
        return (this.state = Match.FALL);
      case Match.FALL:
        fall(position.board, this.report.drops);
        return (this.state = Match.FILL);
      case Match.FILL:
        if (position.refills) fill(position, this.report.drops);
        return (this.state = Match.MATCH3);
      default:
        return Match.END;
    }
  }
}

/** Prices the lines that stand and dooms their pieces. Returns false if nothing at all is doomed. */
function match(position: Position, report: Report): bool {
  const lines = report.lines;
  const count = lines.find(position.board);
  const together = position.waves == 0 ? count : 1;
  report.points = 0;
  for (let index = 0; index < count; index++) {
    const line = lines.at(index);
    if (position.waves > 0) position.chain++;
    const base = 2 * (1 + (line.length - 3) + position.chain) + (position.level - 1);
    line.points = base * together * position.multiplier;
    report.points += line.points;
  }
  const cells = lines.cells;
  for (let cell = cells.first; cell != NO_CELL; cell = cells.after(cell)) position.doom(cell);
  if (position.doomed.first == NO_CELL) return false;
  position.waves++;
  return true;
}
