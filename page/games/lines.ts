// What is shared of a game or a day. It gives away no word and no move. The name is only in the link's digits, so no chat can take it for more than text.

import type { Standing } from "../engine/game.ts";
import { gamesOn } from "./daily.ts";
import { type Day, weekdayAndDateOf } from "./days.ts";
import { dealText, titleOf, unseededText } from "./deals.ts";
import { categoryOf, type Entry, starsIn, starsOfEntry } from "./entry.ts";
import type { Sender } from "./friends.ts";
import { kindOf } from "./kinds/table.ts";
import { writeLink } from "./link-2.ts";
import { captionOf, footnoteOf, resultInWords, wordsAfterStars } from "./results.ts";
import { fingerprintOf, type SentGame } from "./sent.ts";
import { MOST_STARS } from "./stars.ts";
import { count, stars } from "./words.ts";

/**
 * With no `address`, a challenge is the end of its link alone, which can be pasted into the page. `answered` are the
 * moves of the game that it is sent back against.
 */
export function lineOfEntry(
  entry: Entry,
  address: string,
  sender?: Sender,
  answered?: string,
): string {
  const line = `${entry.day ? "Swapper " : ""}${captionOf(entry)}: ${resultInWords(entry)}${footnoteOf(entry)}`;
  const { moves, day } = entry;
  const answers = answered && fingerprintOf(entry, answered);
  const link =
    sender &&
    moves !== undefined &&
    writeLink({ sender, day, games: [{ ...entry, moves, answers }] });
  if (link) return `${line} ${address}${link}`;
  return address ? `${line} ${address}#${dealText(entry)}` : line;
}

/** It leaves out a game whose moves are not known, and the longest while they are too many. */
function linkOfDay(day: Day, games: SentGame[], sender: Sender): string | undefined {
  if (games.length === 0) return undefined;
  const [longest] = [...games].sort((a, b) => b.moves.length - a.moves.length);
  return (
    writeLink({ sender, day, isWholeDay: true, games }) ??
    linkOfDay(
      day,
      games.filter((game) => game !== longest),
      sender,
    )
  );
}

export function linesOfDay(
  day: Day,
  results: Entry[],
  address: string,
  sender: Sender,
  streak = 0,
): string {
  const games = results.flatMap(({ moves, ...entry }) =>
    moves === undefined ? [] : { ...entry, moves },
  );
  const lines = [
    `Swapper, ${weekdayAndDateOf(day)}: ${starsIn(results)} of ${MOST_STARS * gamesOn(day).length} ★`,
    ...results.map(
      (entry) =>
        `${stars(starsOfEntry(entry) ?? 0)} ${categoryOf(entry).name}: ${wordsAfterStars(entry)}${footnoteOf(entry)}`,
    ),
    streak > 0 && `${streak}-day streak`,
    address + (linkOfDay(day, games, sender) ?? ""),
  ];
  return lines.filter(Boolean).join("\n");
}

/** Of a game that is not over. A stage's link leads to the stage, on a fresh deal. */
export function lineOfGame(game: Standing, address: string): string {
  const line =
    (kindOf(game).levels ?? kindOf(game).recording?.progress)
      ? titleOf(game)
      : `${titleOf(game)}: ${count(game.score, "point")}`;
  return address ? `${line} ${address}#${unseededText(game)}` : line;
}
