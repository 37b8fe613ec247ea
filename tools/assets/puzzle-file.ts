import { assetLines, paragraphs } from "../lib/asset-files.ts";

export const SIDE = 8;
export const PUZZLE_FILE = "assets/puzzles.txt";

/** A board as its columns from the left, each listing its kinds from the floor up. */
export type Columns = number[][];

export interface Puzzle {
  shape: string;
  par: number;
  columns: Columns;
}

function toRows(columns: Columns): string[] {
  const height = Math.max(...columns.map((column) => column.length));
  return Array.from({ length: height }, (_, row) =>
    columns.map((column) => column[height - 1 - row] ?? ".").join(""),
  );
}

/** All eight rows, with 0 for an empty cell. */
export function toGrid(columns: Columns): number[][] {
  return Array.from({ length: SIDE }, (_, row) =>
    columns.map((column) => column[SIDE - 1 - row] ?? 0),
  );
}

export function fromRows(rows: string[]): Columns {
  if (rows.length > SIDE || rows.some((row) => !/^[.1-7]{8}$/.test(row))) {
    throw new Error(`a puzzle is at most 8 rows of 8 digits 1-7 or dots:\n${rows.join("\n")}`);
  }
  return Array.from({ length: SIDE }, (_, x) => {
    const column = rows.map((row) => row[x]).join("");
    if (/\d\./.test(column)) throw new Error(`a piece hangs in the air:\n${rows.join("\n")}`);
    return [...column.replaceAll(".", "")].map(Number).reverse();
  });
}

export function readPuzzles(): Puzzle[] {
  return paragraphs(assetLines(PUZZLE_FILE)).map(([header, ...rows]) => {
    const [, shape, par] = /^\d+\. (.+), par (\d+)$/.exec(header) ?? [];
    if (shape === undefined) throw new Error(`expected "1. shape, par 2", not "${header}"`);
    return { shape, par: Number(par), columns: fromRows(rows) };
  });
}

export function formatPuzzle({ shape, par, columns }: Puzzle, index: number): string {
  return [`${index + 1}. ${shape}, par ${par}`, ...toRows(columns)].join("\n");
}

/** The same for two boards exactly if mirroring, moving sideways or renaming kinds equates them. */
export function fingerprint(columns: Columns): string {
  const spell = (board: Columns): string => {
    const kinds = [...new Set(board.flat())];
    const text = board
      .map((column) => column.map((kind) => kinds.indexOf(kind)).join(""))
      .join("/");
    return text.replace(/^\/+|\/+$/g, "");
  };
  return [spell(columns), spell([...columns].reverse())].sort()[0];
}
