// What is shared of a game. It gives away no word and no move.

import type { Standing } from "../engine/game.ts";
import { dealText, titleOf, unseededText } from "./deals.ts";
import type { Entry } from "./entry.ts";
import { kindOf } from "./kinds/table.ts";
import { challengeHash, fingerprintOf, LONGEST_LINK } from "./links.ts";
import { captionOf, footnoteOf, resultInWords } from "./results.ts";
import { count } from "./words.ts";

/** With no `address`, a challenge is the end of its link alone, which can be pasted into the page. */
export function lineOfEntry(entry: Entry, address: string): string {
  const line = `${entry.day ? "Swapper " : ""}${captionOf(entry)}: ${resultInWords(entry)}${footnoteOf(entry)}`;
  const { moves, rival, isPractice } = entry;
  const answers = rival === undefined ? undefined : fingerprintOf(entry, rival);
  const challenge =
    moves !== undefined && address + challengeHash(entry, moves, { isPractice, answers });
  if (challenge && challenge.length <= LONGEST_LINK) return `${line} ${challenge}`;
  return address ? `${line} ${address}#${dealText(entry)}` : line;
}

/** Of a game that is not over. A stage's link leads to the stage, on a fresh deal. */
export function lineOfGame(game: Standing, address: string): string {
  const line =
    (kindOf(game).levels ?? kindOf(game).recording?.progress)
      ? titleOf(game)
      : `${titleOf(game)}: ${count(game.score, "point")}`;
  return address ? `${line} ${address}#${unseededText(game)}` : line;
}
