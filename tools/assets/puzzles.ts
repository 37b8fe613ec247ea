import { BitWriter } from "../lib/bits.ts";
import { DataModule } from "./module.ts";
import { type Puzzle, readPuzzles } from "./puzzle-file.ts";

/** In the format that `assembly/games/puzzles/levels.ts` describes. */
export function packPuzzle({ par, columns }: Omit<Puzzle, "shape">): number[] {
  const bits = new BitWriter();
  bits.write(par, 4);
  for (const kind of columns.flatMap((column) => [...column, 0])) bits.write(kind, 3);
  return [bits.bytes.length + 1, ...bits.bytes];
}

export function packPuzzles(): DataModule {
  const puzzles = readPuzzles();
  const bytes = puzzles.flatMap(packPuzzle);
  const module = new DataModule();
  module.constant("PUZZLE_COUNT", puzzles.length);
  module.bytes("PUZZLE_BOARDS", bytes);
  return module;
}
