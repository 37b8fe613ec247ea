import { type Columns, readPuzzles } from "../../tools/assets/puzzle-file.ts";
import type { Move } from "../../tools/lib/grid.ts";
import { Search, toMove } from "../../tools/puzzles/search.ts";
import { loadRules } from "../../tools/rules/rules.ts";
import type { Player } from "./player.ts";

let search: Search | undefined;

function searchOf(number: number): [Search, Columns] {
  search ??= new Search(loadRules());
  return [search, readPuzzles()[number - 1].columns];
}

export function solutionOf(number: number): Move[] {
  const [search, board] = searchOf(number);
  return search.survey(board)?.solution?.map(toMove) ?? [];
}

/** Moves that leave pieces but no move. */
export function deadEnd(number: number): Move[] {
  const [search, board] = searchOf(number);
  return search.survey(board)?.deadEnd?.map(toMove) ?? [];
}

export function playPuzzle(player: Player, moves: Move[]): Player {
  player.still();
  for (const move of moves) player.dragMove(move).still();
  return player;
}
