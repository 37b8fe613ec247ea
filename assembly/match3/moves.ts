import { Ints } from "../core/arrays";
import { Board } from "./board";
import { cellAt, DOWNWARD, MAX_SIDE, rowOf } from "./cell";
import { canMove, kindOf, KINDS } from "./piece";
import { Position } from "./position";

/** Empty rows above and below each kind's masks, so that looking two rows away needs no test. */
const MARGIN: i32 = 2;
const ROWS: i32 = MAX_SIDE + 2 * MARGIN;
const MASKS: i32 = (KINDS + 1) * ROWS;

/** For each kind and row, the columns that hold it. Kind 0's rows hold every column that can be swapped. */
const masks = Ints.over(memory.data(MASKS * 4), MASKS);

/** Lists a position's `moves` and `movers`, testing a whole row of one kind at a time. */
export function findMoves(position: Position): void {
  const board = position.board;
  const swaps = position.moves;
  const movers = position.movers;
  swaps.clear();
  movers.clear();
  buildMasks(board);
  for (let row = 0; row < board.height; row++) {
    const occupied = masks[MARGIN + row];
    if (occupied == 0) continue;
    // Each is a mask of the cells in this row where a piece arriving from that side makes a line.
    let fromLeft = 0;
    let fromRight = 0;
    let fromAbove = 0;
    let fromBelow = 0;
    for (let at = ROWS + MARGIN + row; at < MASKS; at += ROWS) {
      const here = masks[at];
      const above = masks[at - 1];
      const below = masks[at + 1];
      const twoLeft = (here << 1) & (here << 2);
      const twoRight = (here >> 1) & (here >> 2);
      const twoAbove = above & masks[at - 2];
      const twoBelow = below & masks[at + 2];
      const inRow = twoLeft | twoRight | ((here << 1) & (here >> 1));
      const inColumn = twoAbove | twoBelow | (above & below);
      const others = occupied & ~here;
      fromLeft |= others & (here << 1) & (twoRight | inColumn);
      fromRight |= others & (here >> 1) & (twoLeft | inColumn);
      fromAbove |= others & above & (twoBelow | inRow);
      fromBelow |= others & below & (twoAbove | inRow);
    }
    swaps.addRow(row, (fromLeft >> 1) | fromRight);
    swaps.addRow(rowOf(DOWNWARD) + row - 1, fromAbove);
    swaps.addRow(rowOf(DOWNWARD) + row, fromBelow);
    movers.addRow(row, (fromLeft >> 1) | (fromRight << 1));
    movers.addRow(row - 1, fromAbove);
    movers.addRow(row + 1, fromBelow);
  }
}

function buildMasks(board: Board): void {
  memory.fill(masks.address, 0, MASKS * 4);
  for (let row = 0; row < board.height; row++) {
    let occupied = 0;
    for (let column = board.width - 1; column >= 0; column--) {
      const piece = board[cellAt(column, row)];
      if (!canMove(piece)) continue;
      occupied |= 1 << column;
      const at = kindOf(piece) * ROWS + MARGIN + row;
      masks[at] |= 1 << column;
    }
    masks[MARGIN + row] = occupied;
  }
}
