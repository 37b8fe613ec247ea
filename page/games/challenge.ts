// A game that a friend has sent. The format is in docs/page-formats.md.

import * as v from "valibot";
import type { Deal } from "../engine/game.ts";
import { couldBeOn } from "./daily.ts";
import { dealOf, dealText, isDealt } from "./deals.ts";
import { DAY, DEAL_FIELDS, type Entry, MOVES, RESULT_FIELDS, resultAmong, TIME } from "./entry.ts";
import { MARK } from "./friends.ts";
import { kindOf } from "./kinds/table.ts";
import { movesFromText } from "./moves-text.ts";
import { CHECK_DIGITS, fingerprintOf } from "./sent.ts";

export const CHALLENGE = v.pipe(
  v.object({
    ...DEAL_FIELDS,
    moves: MOVES,
    /** When it first came. */
    at: TIME,
    /** Until the player has seen its verdict. One that has its place in a day's table never waits. */
    isWaiting: v.boolean(),
    /** These two are as its link had them. */
    isPractice: v.optional(v.boolean()),
    answers: v.optional(v.pipe(MOVES, v.length(CHECK_DIGITS))),
    /** So are these three, which a link of version 1 lacks. */
    friend: v.optional(MARK),
    day: v.optional(DAY),
    isLate: v.optional(v.boolean()),
    /** What its moves came to when it was received. Versions 2 and 3 lack it. */
    result: v.optional(v.object(RESULT_FIELDS)),
  }),
  v.check(
    (game) =>
      isDealt(game) &&
      movesFromText(game, game.moves) !== undefined &&
      (game.result?.outcome ?? 0) <= kindOf(game).highestOutcome &&
      (!game.day || couldBeOn(game, game.day)),
  ),
);

export type Challenge = v.InferOutput<typeof CHALLENGE>;

/** The same game has one id, however often it is sent. So have all that one friend sends as their result. */
export function challengeId(challenge: Challenge): string {
  const { friend, day = "", moves, isPractice } = challenge;
  const which = friend === undefined ? moves : `-${friend}-${day}-${isPractice ? moves : ""}`;
  return `${dealText(challenge)}@${which}`;
}

/** All that two records with one id know. Of two games, the first to come stands. Their order makes no difference. */
export function combined(a: Challenge, b: Challenge): Challenge {
  const isFirst = a.at === b.at ? a.moves < b.moves : a.at < b.at;
  if (a.moves !== b.moves) return isFirst ? a : b;
  const { moves, friend, day, isLate } = isFirst ? a : b;
  const [answers, result] = [[a.answers, b.answers].sort()[0], a.result ?? b.result];
  return {
    ...dealOf(a),
    moves,
    at: Math.min(a.at, b.at),
    isWaiting: a.isWaiting && b.isWaiting,
    ...((a.isPractice || b.isPractice) && { isPractice: true }),
    ...(answers && { answers }),
    ...(friend && { friend }),
    ...(day && { day }),
    ...(isLate && { isLate }),
    ...(result && { result }),
  };
}

/** The one that a game was, or is being, played against, if any. */
export function rivalOf(
  game: Deal & { rival?: string },
  at: number,
  isWaiting: boolean,
): Challenge[] {
  return game.rival === undefined ? [] : [{ ...dealOf(game), moves: game.rival, at, isWaiting }];
}

/** The player's game to set against it: the one that its sender compared it with, or else the result. */
export function opponentOf(challenge: Challenge, finishes: Entry[]): Entry | undefined {
  const isAnswered = ({ moves }: Entry): boolean =>
    moves !== undefined && fingerprintOf(challenge, moves) === challenge.answers;
  const result = resultAmong(finishes, challenge);
  return (result && isAnswered(result) ? result : finishes.find(isAnswered)) ?? result;
}
