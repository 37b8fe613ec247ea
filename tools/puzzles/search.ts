import { type Columns, SIDE } from "../assets/puzzle-file.ts";
import type { Move } from "../lib/grid.ts";
import type { Rules } from "../rules/rules.ts";

const ROW = 16;
const DOWNWARD = 256;
/** The cart's hint must answer within a second and a half. */
export const MAX_HINT_FRAMES = 90;

export function toMove(swap: number): Move {
  const [column, row] = [swap % ROW, Math.floor((swap % DOWNWARD) / ROW)];
  return [[column, row], swap < DOWNWARD ? [column + 1, row] : [column, row + 1]];
}

export interface Survey {
  /** A shortest solution, if there is one. */
  solution?: number[];
  /** A way to get stuck, if there is one. */
  deadEnd?: number[];
  /** Every board that can be reached, the first one included. */
  boards: Columns[];
  /** The chance that random moves clear the board: the lower, the harder. */
  luck: number;
}

/** Explores puzzles with the cart's own rules. */
export class Search {
  private cells = 0;

  constructor(private readonly rules: Rules) {}

  /** Visits every reachable board breadth first, so the first solution found is a shortest. */
  survey(start: Columns, maxBoards = Infinity): Survey | undefined {
    const paths = new Map([[start.join("/"), { board: start, path: [] as number[] }]]);
    const successors = new Map<string, string[]>();
    let solution: number[] | undefined;
    let deadEnd: number[] | undefined;
    for (const [key, { board, path }] of paths) {
      if (paths.size > maxBoards) return undefined;
      if (board.every((column) => column.length === 0)) solution = path;
      const keys = this.swapsOn(board).map((swap) => {
        const next = this.after(board, swap);
        const nextKey = next.join("/");
        if (!paths.has(nextKey)) paths.set(nextKey, { board: next, path: [...path, swap] });
        return nextKey;
      });
      successors.set(key, keys);
      if (keys.length === 0 && path !== solution) deadEnd ??= path;
    }
    const chances = new Map([["/".repeat(SIDE - 1), 1]]);
    const chance = (key: string): number => {
      const next = successors.get(key) ?? [];
      if (!chances.has(key))
        chances.set(
          key,
          next.reduce((sum, each) => sum + chance(each) / next.length, 0),
        );
      return chances.get(key) ?? 0;
    };
    const boards = [...paths.values()].map(({ board }) => board);
    return { solution, deadEnd, boards, luck: chance(start.join("/")) };
  }

  /** What the cart's hint says on a board, and after how many frames. No swap means "undo". */
  hint(board: Columns): { frames: number; swap?: number } {
    this.lay(board);
    const frames = this.rules.hintFrames(MAX_HINT_FRAMES);
    const swap = this.rules.hintSwap();
    return { frames, swap: swap < 0 ? undefined : swap };
  }

  after(board: Columns, swap: number): Columns {
    this.lay(board);
    this.rules.playSwap(swap);
    return board.map((column, x) =>
      column.map((_, y) => this.rules.memory[this.address(x, y)]).filter((kind) => kind !== 0),
    );
  }

  private swapsOn(board: Columns): number[] {
    this.lay(board);
    this.rules.listSwaps();
    const swaps: number[] = [];
    for (let swap = this.rules.swapAfter(-1); swap >= 0; swap = this.rules.swapAfter(swap)) {
      swaps.push(swap);
    }
    return swaps;
  }

  private lay(board: Columns): void {
    this.cells = this.rules.puzzleCells();
    board.forEach((column, x) => {
      column.forEach((kind, y) => (this.rules.memory[this.address(x, y)] = kind));
    });
  }

  private address(column: number, height: number): number {
    return this.cells + (SIDE - 1 - height) * ROW + column;
  }
}
