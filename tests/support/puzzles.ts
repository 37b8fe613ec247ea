import { readPuzzles } from "../../tools/assets/puzzle-file.ts";
import type { Move } from "../../tools/lib/grid.ts";
import { Search, toMove } from "../../tools/puzzles/search.ts";
import { loadRules } from "../../tools/rules/rules.ts";
import type { Player } from "./player.ts";

let search: Search | undefined;

function movesFound(number: number, what: "solution" | "deadEnd"): Move[] {
  search ??= new Search(loadRules());
  const swaps = search.survey(readPuzzles()[number - 1].columns)?.[what];
  if (!swaps?.length) throw new Error(`no ${what} was found for puzzle ${number}`);
  return swaps.map(toMove);
}

export function solutionOf(number: number): Move[] {
  return movesFound(number, "solution");
}

/** Moves that leave pieces but no move. */
export function deadEnd(number: number): Move[] {
  return movesFound(number, "deadEnd");
}

export function playPuzzle(player: Player, moves: Move[]): Player {
  player.still();
  for (const move of moves) player.dragMove(move).still();
  return player;
}
