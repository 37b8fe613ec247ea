// Lines and moves found the plain, slow way: by tools to choose moves, and by tests as a check on
// the cart's bit masks.

/** Column and row. */
export type Cell = [number, number];
export type Move = [Cell, Cell];
/** Visible rows from the top. */
export type Grid = number[][];

export const STUCK_KEY = 32;
export const BATTERY = 40;

export function toGrid(cells: number[], width: number, hiddenRows = 0): Grid {
  const rows = Array.from({ length: cells.length / width }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
  return rows.slice(hiddenRows);
}

/** Rows first, then columns. */
export function linesOf(grid: Grid): Cell[][] {
  const rows = grid.map((row, y) => row.map((_, x): Cell => [x, y]));
  const columns = grid[0].map((_, x) => grid.map((_row, y): Cell => [x, y]));
  const kind = ([x, y]: Cell): number => grid[y][x] & 7;
  const lines: Cell[][] = [];
  for (const track of [...rows, ...columns]) {
    for (let start = 0, end = 1; start < track.length; start = end++) {
      while (end < track.length && kind(track[end]) === kind(track[start])) end++;
      if (end - start >= 3 && kind(track[start]) !== 0) lines.push(track.slice(start, end));
    }
  }
  return lines;
}

export function swapped(grid: Grid, [[ax, ay], [bx, by]]: Move): Grid {
  const copy = grid.map((row) => [...row]);
  [copy[ay][ax], copy[by][bx]] = [grid[by][bx], grid[ay][ax]];
  return copy;
}

/** Every swap of two pieces that stand side by side. */
export function swapsOf(grid: Grid): Move[] {
  const swaps = grid.flatMap((row, y) =>
    row.flatMap((_, x): Move[] => [
      [
        [x, y],
        [x + 1, y],
      ],
      [
        [x, y],
        [x, y + 1],
      ],
    ]),
  );
  return swaps.filter((swap) => swap.every(([x, y]) => grid[y]?.[x] && grid[y][x] !== STUCK_KEY));
}

export function movesOf(grid: Grid): Move[] {
  return swapsOf(grid).filter((swap) => linesOf(swapped(grid, swap)).length > 0);
}

/** The first of the moves whose lines are longest in all. There must be a move. */
export function biggestMove(grid: Grid): Move {
  const size = (move: Move): number => linesOf(swapped(grid, move)).flat().length;
  return movesOf(grid).reduce((a, b) => (size(b) > size(a) ? b : a));
}
