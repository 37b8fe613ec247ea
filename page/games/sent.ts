// What a challenge link holds, whatever its version.

import { crc16 } from "../engine/disk-file.ts";
import type { Deal } from "../engine/game.ts";
import type { Day } from "./days.ts";
import { dealText } from "./deals.ts";
import type { Sender } from "./friends.ts";
import { toDigits } from "./move-numbers.ts";

export const COUNT_DIGITS = 2;
export const CHECK_DIGITS = 3;
export const CUT_SHORT = "It has been cut short. Ask for the whole link again.";
export const ALTERED = "It has been altered since it was made.";

export interface SentGame extends Deal {
  moves: string;
  isPractice?: boolean;
  isLate?: boolean;
  /** The fingerprint of the game that it is sent back against. */
  answers?: string;
}

export interface Sent {
  /** Version 1 has none, and no day. */
  sender?: Sender;
  day?: Day;
  /** Whether it is a day's results, and not one game. It may still hold only one. */
  isWholeDay?: boolean;
  games: SentGame[];
}

export function checkOf(text: string): string {
  return toDigits(crc16(new TextEncoder().encode(text)), CHECK_DIGITS);
}

export function countedMoves(moves: string): string {
  return toDigits(moves.length / 2, COUNT_DIGITS) + moves;
}

/** It tells a game from others on its deal. */
export function fingerprintOf(deal: Deal, moves: string): string {
  return checkOf(dealText(deal) + countedMoves(moves));
}
