import type { Day } from "../../page/games/days.ts";
import type { CalendarDay } from "../assets/calendar-file.ts";
import { type Columns, fingerprint, readPuzzles, SIDE } from "../assets/puzzle-file.ts";
import type { Random } from "../lib/random.ts";
import { symmetry } from "../puzzles/backwards.ts";
import { MAX_HINT_FRAMES, type Search } from "../puzzles/search.ts";
import { grow } from "./grow.ts";

/** From Sunday on. */
const PARS = [8, 3, 4, 4, 5, 6, 7];
/** By par: the fewest and the most pieces. */
const SIZES: Record<number, [number, number]> = {
  3: [14, 20],
  4: [18, 25],
  5: [21, 27],
  6: [24, 30],
  7: [26, 32],
  8: [28, 35],
};
const SHAPE_GAP = 60;
const KINDS = [1, 2, 3, 4, 5, 6, 7];
const FEWEST_KINDS = 3;
const MOST_BOARDS = 400;
/** The best looking of so many boards is kept. A shape that gives none in its attempts makes way for another. */
const CANDIDATES = 6;
const ATTEMPTS = 20;

export function parOn(day: Day): number {
  return PARS[new Date(day).getUTCDay()];
}

/** The greatest chance that random moves may have of clearing it. */
export function mostLuckAt(par: number): number {
  return par <= 4 ? 1 / 10 : par <= 6 ? 1 / 25 : 1 / 50;
}

export function fingerprintsOf(before: CalendarDay[]): Set<string> {
  return new Set([...readPuzzles(), ...before].map(({ columns }) => fingerprint(columns)));
}

const shapeOf = (columns: Columns): string => columns.map(({ length }) => length).join("");

/** The heights of a skyline that is its own mirror image, with no lone spike. */
function randomShape(par: number, random: Random): number[] {
  const [fewest, most] = SIZES[par];
  for (;;) {
    const width = 3 + random.below(SIDE - 2);
    const half = Array.from({ length: Math.ceil(width / 2) }, () => 1 + random.below(SIDE));
    const used = [...half, ...half.slice(0, width >> 1).reverse()];
    const pieces = used.reduce((sum, height) => sum + height);
    const isSpiky = used.some(
      (height, x) => height - Math.max(used[x - 1] ?? 0, used[x + 1] ?? 0) > 2,
    );
    if (pieces < fewest || pieces > most || isSpiky) continue;
    const left = (SIDE - width) >> 1;
    return Array.from({ length: SIDE }, (_, x) => used[x - left] ?? 0);
  }
}

function randomKinds(count: number, random: Random): number[] {
  const left = [...KINDS];
  return Array.from({ length: count }, () => left.splice(random.below(left.length), 1)[0]);
}

function isFit(columns: Columns, par: number, search: Search): boolean {
  const survey = search.survey(columns, MOST_BOARDS);
  return (
    new Set(columns.flat()).size >= FEWEST_KINDS &&
    survey?.solution?.length === par &&
    survey.luck <= mostLuckAt(par) &&
    survey.boards.every((board) => search.hint(board).frames <= MAX_HINT_FRAMES)
  );
}

export function choosePuzzle(
  search: Search,
  day: Day,
  before: CalendarDay[],
  random: Random,
): Pick<CalendarDay, "par" | "columns"> {
  const [par, taken] = [parOn(day), fingerprintsOf(before)];
  const recent = before.slice(-SHAPE_GAP).map(({ columns }) => shapeOf(columns));
  for (;;) {
    const heights = randomShape(par, random);
    if (recent.includes(heights.join(""))) continue;
    const kinds = randomKinds(Math.min(KINDS.length, par + random.below(2)), random);
    const found: Columns[] = [];
    for (let attempt = 0; attempt < ATTEMPTS && found.length < CANDIDATES; attempt++)
      for (const board of grow({ heights, kinds, par }, search, random))
        if (!taken.has(fingerprint(board)) && isFit(board, par, search)) found.push(board);
    if (found.length > 0)
      return { par, columns: found.reduce((a, b) => (symmetry(b) > symmetry(a) ? b : a)) };
  }
}
