import { writeFileSync } from "node:fs";
import {
  type Columns,
  fingerprint,
  formatPuzzle,
  type Puzzle,
  PUZZLE_FILE,
} from "../assets/puzzle-file.ts";
import { Problem, runCommand } from "../lib/command.ts";
import { inRoot } from "../lib/paths.ts";
import { Random } from "../lib/random.ts";
import { buildRules, loadRules } from "../rules/rules.ts";
import { hasLine, hideLine, insertLine, symmetry } from "./backwards.ts";
import { MAX_HINT_FRAMES, Search } from "./search.ts";
import { SHAPES } from "./shapes.ts";

// The search finds the true par of each board that is built. Of many that have the par wanted,
// the one that looks best and is least likely to be solved by luck is kept.

const SEED = 1;
const CANDIDATES = 40;
const MAX_ATTEMPTS = 60_000;
const MAX_BOARDS = 150;

function build(
  heights: number[],
  kinds: number[],
  par: number,
  random: Random,
): Columns | undefined {
  let board: Columns = heights.map(() => []);
  const size = heights.reduce((sum, height) => sum + height);
  let left = size;
  let movesLeft = par;
  for (let tries = 0; tries < 150 && left > 0; tries++) {
    const next = board.map((column) => [...column]);
    const line = insertLine(next, heights, random.pick(kinds), random);
    const rest = left - line.length;
    if (line.length === 0 || rest === 1 || rest === 2) continue;
    // A line left standing becomes part of a chain, or of a double, once the next has broken it up.
    const wantsMove = rest === 0 || random.below(rest) < 3.5 * (movesLeft - 1);
    const hidden = wantsMove && Array.from({ length: 8 }).some(() => hideLine(next, line, random));
    if (wantsMove && !hidden && left < size) continue;
    board = next;
    left = rest;
    if (hidden) movesLeft--;
  }
  return left === 0 && !hasLine(board) ? board : undefined;
}

function generate(index: number, search: Search, taken: Set<string>): Puzzle {
  const [shape, profile, par] = SHAPES[index];
  const heights = [...profile].map(Number);
  const random = new Random(SEED * 1000 + index);
  const kindCount = Math.min(7, 2 + Math.floor(heights.reduce((sum, height) => sum + height) / 7));
  const kinds = Array.from({ length: kindCount }, (_, at) => ((index * 2 + at) % 7) + 1);
  const found: { columns: Columns; merit: number }[] = [];
  for (let attempt = 0; attempt < MAX_ATTEMPTS && found.length < CANDIDATES; attempt++) {
    const columns = build(heights, kinds, par, random);
    if (!columns || taken.has(fingerprint(columns))) continue;
    const survey = search.survey(columns, MAX_BOARDS);
    if (survey?.solution?.length !== par) continue;
    if (survey.boards.some((board) => search.hint(board).frames > MAX_HINT_FRAMES)) continue;
    // Luck is best at about one chance in two for each move after the first.
    const unfairness = Math.abs(Math.log2(survey.luck) + (par - 1));
    found.push({ columns, merit: symmetry(columns) - unfairness / 10 });
  }
  if (found.length === 0) throw new Problem(`found no ${shape} with a par of ${par}`);
  const { columns } = found.reduce((a, b) => (b.merit > a.merit ? b : a));
  taken.add(fingerprint(columns));
  return { shape, par, columns };
}

await runCommand("puzzles:generate", async () => {
  await buildRules();
  const search = new Search(loadRules());
  const taken = new Set<string>();
  const puzzles = SHAPES.map((_, index) => {
    const text = formatPuzzle(generate(index, search, taken), index);
    console.log(text.split("\n")[0]);
    return text;
  });
  const header = [
    "// Made by `npm run puzzles:generate`, and proved by `npm run puzzles:check`. Digits are kinds.",
    "// Saves refer to puzzles by number, so a released puzzle never changes.",
  ].join("\n");
  writeFileSync(inRoot(PUZZLE_FILE), [header, ...puzzles].join("\n\n") + "\n");
});
