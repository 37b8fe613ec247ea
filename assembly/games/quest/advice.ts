import { SCRATCH } from "../../core/scratch";
import { columnOf, DOWNWARD, firstOf, NO_CELL, ROW, rowOf, secondOf } from "../../match3/cell";
import { Lines } from "../../match3/lines";
import { linesIn } from "../../match3/look-ahead";
import { isSpecial, swappedPairing } from "../../match3/parts/specials";
import { Position } from "../../match3/position";
import { Goals } from "./goals";
import { SIDE } from "./stages";
import { Thing } from "./things";

// What a move is thought to be worth: only its first wave counts, as a player can see it.

const PIECE_WORTH: i32 = 1;
const GOAL_WORTH: i32 = 6;
/** Of leaving a special, or of setting one off. */
const SPECIAL_WORTH: i32 = 10;
const PAIRING_WORTH: i32 = 50;

/** The copy on which swaps are tried. */
const trial = changetype<Position>(SCRATCH);

/** The move that does most for the goals. Of equals the last, since a low one stirs more pieces. */
export function mostUsefulSwap(position: Position, goals: Goals): i32 {
  const board = trial.board;
  let best = NO_CELL;
  let bestWorth = 0;
  trial.copy(position);
  for (let swap = trial.moves.first; swap != NO_CELL; swap = trial.moves.after(swap)) {
    trial.from = firstOf(swap);
    trial.to = secondOf(swap);
    board.swap(trial.from, trial.to);
    let worth = swappedPairing(trial) ? PAIRING_WORTH : 0;
    worth += worthOfLines(goals, linesIn(board, rowOf(trial.from), rowOf(trial.to)));
    worth += worthOfLines(
      goals,
      linesIn(board, SIDE + columnOf(trial.from), SIDE + columnOf(trial.to)),
    );
    if (swap >= DOWNWARD && board[trial.to] == Thing.Battery) worth += 2 * GOAL_WORTH;
    board.swap(trial.from, trial.to);
    if (worth < bestWorth) continue;
    best = swap;
    bestWorth = worth;
  }
  return best;
}

function worthOfLines(goals: Goals, lines: Lines): i32 {
  const board = trial.board;
  let worth = lines.longest > 3 ? SPECIAL_WORTH : 0;
  for (let cell = lines.cells.first; cell != NO_CELL; cell = lines.cells.after(cell)) {
    let uses = i32(goals.want(board.kindAt(cell))) + i32(trial.deadPixels[cell] > 0);
    uses += i32(board[cell - 1] == Thing.StuckKey) + i32(board[cell + 1] == Thing.StuckKey);
    uses += i32(board[cell - ROW] == Thing.StuckKey) + i32(board[cell + ROW] == Thing.StuckKey);
    for (let above = cell; above >= 0; above -= ROW) uses += i32(board[above] == Thing.Battery);
    worth += PIECE_WORTH + GOAL_WORTH * uses + (isSpecial(board[cell]) ? SPECIAL_WORTH : 0);
  }
  return worth;
}
