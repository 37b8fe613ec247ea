import { readCalendar } from "../../tools/assets/calendar-file.ts";
import { type Puzzle, readPuzzles } from "../../tools/assets/puzzle-file.ts";
import type { Move } from "../../tools/lib/grid.ts";
import { Search, toMove } from "../../tools/puzzles/search.ts";
import { loadRules } from "../../tools/rules/rules.ts";
import type { Player } from "./player.ts";

let search: Search | undefined;

function movesFound({ columns }: Pick<Puzzle, "columns">, what: "solution" | "deadEnd"): Move[] {
  search ??= new Search(loadRules());
  const swaps = search.survey(columns)?.[what];
  if (!swaps?.length) throw new Error(`no ${what} was found for ${columns.join("/")}`);
  return swaps.map(toMove);
}

export function solutionOf(number: number): Move[] {
  return movesFound(readPuzzles()[number - 1], "solution");
}

export function solutionOn(day: string): Move[] {
  return movesFound(
    readCalendar().find((each) => each.day === day),
    "solution",
  );
}

/** Moves that leave pieces but no move. */
export function deadEnd(number: number): Move[] {
  return movesFound(readPuzzles()[number - 1], "deadEnd");
}

export function playPuzzle(player: Player, moves: Move[]): Player {
  player.still();
  for (const move of moves) player.dragMove(move).still();
  return player;
}
