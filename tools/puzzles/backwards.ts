// Puzzles are built backwards: from an empty board, lines are pushed in from below and then hidden
// by a swap, until the shape is full.

import { type Columns, SIDE } from "../assets/puzzle-file.ts";
import type { Random } from "../lib/random.ts";

export function hasLine(board: Columns): boolean {
  return board.some((column, x) =>
    column.some(
      (kind, y) =>
        (column[y + 1] === kind && column[y + 2] === kind) ||
        (board[x + 1]?.[y] === kind && board[x + 2]?.[y] === kind),
    ),
  );
}

/** Pushes a line in, if it fits the shape. Returns its cells, as column and height. */
export function insertLine(
  board: Columns,
  heights: number[],
  kind: number,
  random: Random,
): number[][] {
  const length = random.pick([3, 3, 3, 3, 3, 4, 4, 5]);
  const x = random.below(SIDE);
  const y = random.below(board[x].length + 1);
  const upright = random.below(3) === 0;
  const cells = Array.from({ length }, (_, at) => (upright ? [x, y + at] : [x + at, y]));
  const fits = cells.every(
    ([column]) =>
      column < SIDE &&
      board[column].length >= y &&
      board[column].length + (upright ? length : 1) <= heights[column],
  );
  if (!fits) return [];
  for (const [column, height] of cells) board[column].splice(height, 0, kind);
  return cells;
}

/** Swaps a piece of the line with a neighbour, if that leaves no line standing. */
export function hideLine(board: Columns, line: number[][], random: Random): boolean {
  const [x, y] = random.pick(line);
  const [dx, dy] = random.pick([
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]);
  const other = board[x + dx]?.[y + dy];
  if (other === undefined) return false;
  const swap = (): void => {
    [board[x][y], board[x + dx][y + dy]] = [board[x + dx][y + dy], board[x][y]];
  };
  swap();
  if (!hasLine(board)) return true;
  swap();
  return false;
}

/** The share of pieces that have their own kind in the mirror image. */
export function symmetry(columns: Columns): number {
  const used = columns.filter((column) => column.length > 0);
  const alike = used.flatMap((column, x) =>
    column.filter((kind, y) => used.at(-1 - x)?.[y] === kind),
  );
  return alike.length / used.flat().length;
}
