// A cell is `row * 16 + column`, counted from the top left of the visible board. Hidden rows are
// negative. Rows are wider than any board, so the cell beyond an edge is always empty.

export const ROW: i32 = 16;
/** Of a board, and of its stack of hidden rows. It is also the most that the screen can show. */
export const MAX_SIDE: i32 = 10;
export const NO_CELL: i32 = -1;

export function cellAt(column: i32, row: i32): i32 {
  return (row << 4) + column;
}

export function columnOf(cell: i32): i32 {
  return cell & 15;
}

export function rowOf(cell: i32): i32 {
  return cell >> 4;
}

// A swap is its left or upper cell, plus `DOWNWARD` if the other cell is below rather than beside.

export const DOWNWARD: i32 = 256;

/** How two pieces are selected: the swap that a pair of cells asks for, or `NO_CELL`. */
export function swapBetween(a: i32, b: i32): i32 {
  const distance = abs(a - b);
  if (distance == 1) return min(a, b);
  return distance == ROW ? min(a, b) + DOWNWARD : NO_CELL;
}

export function firstOf(swap: i32): i32 {
  return swap & (DOWNWARD - 1);
}

export function secondOf(swap: i32): i32 {
  return firstOf(swap) + (swap < DOWNWARD ? 1 : ROW);
}
