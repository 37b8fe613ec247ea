// A game that a friend has sent. The format is in docs/page-formats.md.

import * as v from "valibot";
import type { Deal } from "../engine/game.ts";
import { dealOf, dealText, isDealt } from "./deals.ts";
import { DEAL_FIELDS, type Entry, MOVES, resultAmong, TIME } from "./entry.ts";
import { CHECK_DIGITS, fingerprintOf } from "./links.ts";
import { movesFromText } from "./moves-text.ts";

export const CHALLENGE = v.pipe(
  v.object({
    ...DEAL_FIELDS,
    moves: MOVES,
    /** When it first came. */
    at: TIME,
    /** Until the player has seen its verdict. */
    isWaiting: v.boolean(),
    /** These two are as its link had them. */
    isPractice: v.optional(v.boolean()),
    answers: v.optional(v.pipe(MOVES, v.length(CHECK_DIGITS))),
  }),
  v.check((game) => isDealt(game) && movesFromText(game, game.moves) !== undefined),
);

export type Challenge = v.InferOutput<typeof CHALLENGE>;

/** The same game has one id, however often it is sent. */
export function challengeId(challenge: Challenge): string {
  return `${dealText(challenge)}@${challenge.moves}`;
}

/** All that two records of one challenge know. Their order makes no difference. */
export function combined(a: Challenge, b: Challenge): Challenge {
  const answers = [a.answers, b.answers].sort()[0];
  return {
    ...dealOf(a),
    moves: a.moves,
    at: Math.min(a.at, b.at),
    isWaiting: a.isWaiting && b.isWaiting,
    ...((a.isPractice || b.isPractice) && { isPractice: true }),
    ...(answers && { answers }),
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

/** The same, with all that is known of it among those that were received. */
export function playedAgainst(
  game: Deal & { rival?: string },
  received: Challenge[],
): Challenge | undefined {
  return received.find(({ moves }) => moves === game.rival) ?? rivalOf(game, 0, false).at(0);
}

/** The player's game to set against it: the one that its sender compared it with, or else the result. */
export function opponentOf(challenge: Challenge, finishes: Entry[]): Entry | undefined {
  const isAnswered = ({ moves }: Entry): boolean =>
    moves !== undefined && fingerprintOf(challenge, moves) === challenge.answers;
  const result = resultAmong(finishes, challenge);
  return (result && isAnswered(result) ? result : finishes.find(isAnswered)) ?? result;
}
