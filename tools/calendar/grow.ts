import type { Columns } from "../assets/puzzle-file.ts";
import type { Random } from "../lib/random.ts";
import { hideLine, insertLine } from "../puzzles/backwards.ts";
import { MAX_HINT_FRAMES, type Search } from "../puzzles/search.ts";

/** At each step so many lines are tried, and so many of those that fit are followed up. */
const TRIES = 60;
const BRANCHES = 2;
/** Each further move makes a hint take about this much longer. */
const HINT_GROWTH = 1.9;

export interface Wanted {
  heights: number[];
  kinds: number[];
  par: number;
}

/**
 * Builds boards of a shape backwards, in so many moves. It goes back on a step as soon as that leaves a board
 * that the cart's hint can't solve in time, which is how nearly all large boards fail.
 */
export function* grow(
  wanted: Wanted,
  search: Search,
  random: Random,
  board: Columns = wanted.heights.map(() => []),
  movesLeft = wanted.par,
): Generator<Columns> {
  const { heights, kinds } = wanted;
  const room = heights.reduce((sum, height) => sum + height) - board.flat().length;
  if (room === 0) return yield board;
  const copy = (): Columns => board.map((column) => [...column]);
  let spare = copy();
  for (let tries = 0, branches = 0; tries < TRIES && branches < BRANCHES; tries++) {
    const next = spare;
    const line = insertLine(next, heights, random.pick(kinds), random);
    if (line.length === 0) continue;
    spare = copy();
    const rest = room - line.length;
    // A line left standing becomes part of a chain, or of a double, once the next has broken it up.
    const isMove = rest === 0 || random.below(rest) < 3.5 * (movesLeft - 1);
    const left = movesLeft - Number(isMove);
    if (rest < 3 * left || (rest === 0) !== (left === 0)) continue;
    if (isMove && !Array.from({ length: 6 }).some(() => hideLine(next, line, random))) continue;
    if (isMove) {
      const { frames, swap } = search.hint(next);
      if (swap === undefined || frames > 3 + MAX_HINT_FRAMES / HINT_GROWTH ** left) continue;
    }
    branches++;
    yield* grow(wanted, search, random, next, left);
  }
}
