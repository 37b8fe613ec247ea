// Challenge links, as other people's pages write them.

import { gamesOn } from "../../page/games/daily.ts";
import { dealText } from "../../page/games/deals.ts";
import { writeLink } from "../../page/games/link-2.ts";
import { checkOf, countedMoves, fingerprintOf } from "../../page/games/sent.ts";
import { playSideGame } from "./side-games.ts";

/** Of version 1, which the page no longer writes. */
export function challengeHash(deal, moves, { isPractice, answers } = {}) {
  const check = fingerprintOf(deal, moves);
  const remarks = `${(isPractice ? 1 : 0) + (answers ? 2 : 0)}${answers ?? "000"}`;
  const ending = isPractice || answers ? remarks + checkOf(dealText(deal) + check + remarks) : "";
  return `#${dealText(deal)}-v1-${(countedMoves(moves) + check + ending).match(/.{1,200}/g).join("-")}`;
}

/** The mark follows from the name, unless one is given. */
export const senderNamed = (name, mark = checkOf(name).padEnd(8, "0"), namedAt = 1000) => ({
  mark,
  name,
  namedAt,
});

/** The entries of a day that is played by whim. */
export const playDay = (day, seed) =>
  gamesOn(day).map(({ deal }, turn) => ({
    ...playSideGame(deal, seed + turn).entry,
    ...{ day, isLate: false, zone: 0, begunAt: Date.parse(day), at: Date.parse(day) + turn },
  }));

export const dayHash = (sender, games) =>
  writeLink({ sender, day: games[0].day, isWholeDay: true, games });
export const gameHash = (sender, game) => writeLink({ sender, day: game.day, games: [game] });

/** Each is as it should be kept. */
export const NAMES = [
  "",
  "Zoë O'Neil",
  "李小龙",
  "ليلى",
  "می\u200cخواهم",
  "प्रिया",
  "👩\u200d🔬 ❤️",
  '<b>"&\\</b>',
  "*{a}* #blitz-7",
  "“>” 😀",
];
