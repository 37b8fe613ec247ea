// What a screen reader is told of a game that is being watched.

import type { Move } from "../../engine/moves.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { figureOf, type Playback } from "../../games/playback.ts";
import { figures, swapInWords } from "../../games/words.ts";

const ACTS = {
  Hint: "hint",
  Undo: "undo",
  StartOver: "start over",
  TimeUp: "time up",
  Resign: "given up",
  TakeBack: "a letter taken back",
  Guess: "guess",
  Pass: "pass",
};

function moveInWords(move: Exclude<Move, { act: "Pick" }>): string {
  return move.act === "Swap" ? swapInWords(move.from, move.to) : ACTS[move.act];
}

/** When so many moves have been made. A letter is only named, so that a word is heard as it is spelled. */
export function commentaryAt({ game, moves, steps }: Playback, made: number): string {
  const figure = `${kindOf(game).recording?.progress?.name ?? "Score"} ${figures(figureOf(steps[made]))}.`;
  if (made === 0) return `The start. ${figure}`;
  const move = moves[made - 1];
  if (move.act === "Pick") return move.letter;
  return `Move ${made}: ${moveInWords(move)}. ${figure}${made === moves.length ? " The end." : ""}`;
}
