import { fingerprint, type Puzzle, toGrid } from "../assets/puzzle-file.ts";
import { linesOf } from "../lib/grid.ts";
import { MAX_HINT_FRAMES, type Search } from "./search.ts";

/** The cart keeps at most 12 moves, and a move takes at least three pieces. */
const MAX_PIECES = 36;

export function faultOf(
  { columns, par }: Omit<Puzzle, "shape">,
  search: Search,
): string | undefined {
  if (columns.flat().length > MAX_PIECES) return `has more than ${MAX_PIECES} pieces`;
  if (linesOf(toGrid(columns)).length > 0) return "starts with a line standing";
  const survey = search.survey(columns);
  if (!survey?.solution) return "can't be solved";
  if (survey.solution.length !== par) return `says par ${par}, but takes ${survey.solution.length}`;
  for (const board of survey.boards.filter((each) => each.flat().length > 0)) {
    const { frames, swap } = search.hint(board);
    if (frames > MAX_HINT_FRAMES) return "has a board whose hint takes too long";
    const shortest = search.survey(board)?.solution?.length;
    const rest =
      swap === undefined ? undefined : search.survey(search.after(board, swap))?.solution;
    if ((rest && rest.length + 1) !== shortest) return "has a board whose hint is wrong";
  }
  return undefined;
}

/** What is wrong with a set of puzzles, by a search of every board that each can reach. */
export function faultsOf(puzzles: Puzzle[], search: Search): string[] {
  const prints = puzzles.map(({ columns }) => fingerprint(columns));
  return puzzles.flatMap((puzzle, index) => {
    const twin = prints.indexOf(prints[index]);
    const fault = twin < index ? `is puzzle ${twin + 1} again` : faultOf(puzzle, search);
    return fault === undefined ? [] : [`puzzle ${index + 1} ${fault}`];
  });
}
