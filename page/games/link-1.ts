// Reads the digits of a challenge link of version 1. The format is in docs/page-formats.md.

import type { Deal } from "../engine/game.ts";
import { dealText } from "./deals.ts";
import { fromDigits } from "./move-numbers.ts";
import {
  ALTERED,
  CHECK_DIGITS,
  checkOf,
  COUNT_DIGITS,
  CUT_SHORT,
  fingerprintOf,
  type Sent,
  type SentGame,
} from "./sent.ts";

const [PRACTICE, ANSWER] = [1, 2];

/** They have a check of their own, which tells them from whatever a chat has put after a link. */
function remarksIn(deal: Deal, check: string, digits: string): Partial<SentGame> {
  const text = digits.slice(0, 1 + CHECK_DIGITS);
  if (!digits.startsWith(checkOf(dealText(deal) + check + text), text.length)) return {};
  const flags = Number(text[0]);
  return {
    ...(flags & PRACTICE && { isPractice: true }),
    ...(flags & ANSWER && { answers: text.slice(1) }),
  };
}

/** Or what is wrong with them. Their count is how their end is found. */
export function readVersion1(deal: Deal, digits: string): Sent | string {
  const end = COUNT_DIGITS + 2 * fromDigits(digits.slice(0, COUNT_DIGITS));
  if (digits.length < end + CHECK_DIGITS) return CUT_SHORT;
  const moves = digits.slice(COUNT_DIGITS, end);
  const check = fingerprintOf(deal, moves);
  if (!digits.startsWith(check, end)) return ALTERED;
  return {
    games: [{ ...deal, moves, ...remarksIn(deal, check, digits.slice(end + CHECK_DIGITS)) }],
  };
}
