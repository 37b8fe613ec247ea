import { readPuzzles } from "../../tools/assets/puzzle-file.ts";
import { BATTERY, linesOf, movesOf, STUCK_KEY, toGrid } from "../../tools/lib/grid.ts";
import { Random } from "../../tools/lib/random.ts";
import { type Section, Tag } from "./disk.ts";
import {
  gameSection,
  type Mode,
  MODES,
  SCORE_TAGS,
  scoresSection,
  starsSection,
} from "./records.ts";
import { marathonWords } from "./words.ts";

export const MAX_SCORE = 9_999_999;

/** Cells from rows of digits. */
export function cellsOf(...rows: string[]): number[] {
  return [...rows.join("")].map(Number);
}

/** A board with no line and no move: neighbours always differ by 1 along a row and 3 down. */
export function stuckCells(side: number, rows = side): number[] {
  return Array.from(
    { length: side * rows },
    (_, at) => (((at % side) + 3 * Math.floor(at / side)) % 7) + 1,
  );
}

/** Random cells, at rest and with a move. */
export function restingCells(seed: number, side: number, hiddenRows = 0): number[] {
  const random = new Random(seed);
  for (;;) {
    const cells = Array.from({ length: side * (side + hiddenRows) }, () => 1 + random.below(7));
    const grid = toGrid(cells, side, hiddenRows);
    if (linesOf(grid).length === 0 && movesOf(grid).length > 0) return cells;
  }
}

export function letters(word: string): number[] {
  return [...Buffer.from(word, "latin1")];
}

const TALLY = { code: 999_999, score: MAX_SCORE, moves: 65_535, chain: 255, bestMove: MAX_SCORE };
const STRAWBERRY = { word: 4, rack: letters("RYBWERTSAR"), right: 4, bestStreak: 4 };

/** A game of each mode, with every figure at its largest. */
export const LARGEST: Record<Mode, Record<string, number | number[]>> = {
  Normal: { ...TALLY, level: 255, meter: 45_000, cells: restingCells(1, 8) },
  Timed: { ...TALLY, level: 255, meter: 59_000, cells: restingCells(2, 8) },
  Duel: { ...TALLY, rival: MAX_SCORE - 1, option: 2, turns: 28, cells: restingCells(3, 8) },
  Puzzles: { code: readPuzzles().length },
  Endless: { ...TALLY, lines: MAX_SCORE, bestChain: 255, cells: restingCells(4, 10, 10) },
  Blitz: { ...TALLY, frames: 5400, cells: restingCells(5, 10) },
  Quest: {
    code: 40,
    score: MAX_SCORE,
    moves: 3,
    toGo: [2, 10],
    cells: restingCells(6, 8).with(2, BATTERY).with(5, BATTERY).with(17, STUCK_KEY),
    dead: Array.from({ length: 64 }, (_, at) => (at > 43 && at < 54 ? 1 + (at % 2) : 0)),
  },
  Classic: { code: 999_999, score: 40, ...STRAWBERRY },
  Marathon: {
    code: 999_999,
    score: MAX_SCORE,
    word: 40,
    right: 38,
    rack: letters(marathonWords(999_999)[40]).reverse(),
  },
};

/** Every table full, and every puzzle solved in one way or another. */
export function fullTables(): Section[] {
  const rows = [MAX_SCORE, 1_234_567, 54_321, 980, 12].map((score, rank) => ({
    score,
    detail: 255 >> rank,
    initials: ["WWW", "MAX", "A Z", "QED", "III"][rank],
  }));
  const tables = MODES.filter((mode) => mode in SCORE_TAGS).map((mode) =>
    scoresSection(mode, rows),
  );
  return [
    { tag: Tag.DuelCounters, payload: Buffer.alloc(12, 255) },
    starsSection(Array.from({ length: 39 }, (_, stage) => 1 + (stage % 3))),
    ...tables,
    { tag: Tag.Progress, payload: Buffer.alloc(15, 0b00_01_10_11) },
  ];
}

export function largestGames(): Section[] {
  return MODES.map((mode) => gameSection(mode, LARGEST[mode]));
}
