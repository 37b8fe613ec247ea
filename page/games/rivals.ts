// The games that friends have sent on one deal, and their order.

import type { Deal } from "../engine/game.ts";
import { type Challenge, rivalOf } from "./challenge.ts";
import { asDaily } from "./daily.ts";
import type { Day } from "./days.ts";
import { dealOf, dealText } from "./deals.ts";
import type { Played } from "./entry.ts";
import type { Result } from "./kinds/kind.ts";
import { playbackOf, resultOf, type Rules } from "./playback.ts";
import { leadOf } from "./results.ts";

/** A game that was received, with how it went. */
export interface Rival extends Played {
  moves: string;
  challenge: Challenge;
}

/** One of version 1 names no day, and is taken to be of this `day`. It has no result until there are `rules` to play it by. */
export function asRival(challenge: Challenge, rules?: Rules, day?: Day): Rival | undefined {
  const { moves, isLate, isPractice } = challenge;
  const playback = challenge.result ? undefined : playbackOf(rules, challenge, moves);
  const result = playback ? resultOf(playback) : challenge.result;
  return (
    result && {
      ...dealOf(challenge),
      ...result,
      day: challenge.day ?? day,
      moves,
      isLate,
      isPractice,
      challenge,
    }
  );
}

/** Those on one game, the best first. When the calendar starts again, the last time's are of another game. */
export function rivalsOn(
  game: Deal & { day?: Day | null; rival?: string },
  received: Challenge[],
  rules?: Rules,
): Rival[] {
  const day = game.day === null ? undefined : (game.day ?? asDaily(game)?.day);
  const onDeal = received.filter(
    (each) => dealText(each) === dealText(game) && (!day || !each.day || each.day === day),
  );
  // A game that was begun before version 4 may be all that holds its rival.
  const held = rivalOf(game, 0, false).filter(({ moves }) =>
    onDeal.every((each) => each.moves !== moves),
  );
  return [...onDeal, ...held].flatMap((each) => asRival(each, rules, day) ?? []).sort(byMerit);
}

/** The better first. */
export function byMerit(a: Result, b: Result): number {
  return -(leadOf(a, b)?.[0] ?? 0);
}

/** The nearest that is ahead of a game as it stands, or else the best. Practice is a rival only if there is no other. */
export function nextToBeat(game: Result, rivals: Rival[]): Rival | undefined {
  const firstTries = rivals.filter(({ isPractice }) => !isPractice);
  const field = firstTries.length > 0 ? firstTries : rivals;
  return field.findLast((rival) => byMerit(rival, game) < 0) ?? field.at(0);
}
