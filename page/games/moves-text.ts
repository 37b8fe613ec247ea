// A game's moves as text: two letters or digits each. The format is in docs/page-formats.md.

import { BLITZ_FRAMES, GAUGE_FULL } from "../../build/generated/facts.ts";
import type { Cell, Deal } from "../engine/game.ts";
import type { Move } from "../engine/moves.ts";
import { kindOf } from "./kinds/table.ts";
import {
  DIRECTIONS,
  FIRST_OTHER,
  HINT,
  numbersIn,
  OTHERS,
  PAUSES,
  SIDE,
  toDigits,
} from "./move-numbers.ts";

/** A tick is half a second. */
const TICKS = BLITZ_FRAMES / 30;

/** Plus the ticks that pass. */
const WAIT = 3660;

function ticksGone(reading: number): number {
  return TICKS - Math.ceil((reading * TICKS) / GAUGE_FULL);
}

function readingAfter(ticks: number): number {
  return Math.floor(((TICKS - ticks) * GAUGE_FULL) / TICKS);
}

/** The clock's reading as a record keeps it. */
export function roundedReading(reading: number): number {
  return readingAfter(ticksGone(reading));
}

export function secondsGone(reading: number): number {
  return ticksGone(reading) / 2;
}

export function movesToText(moves: Move[]): string {
  let ticks = 0;
  const numbersOf = ({ clock, ...move }: Move): number[] => {
    if (move.act !== "Swap")
      return [
        FIRST_OTHER + OTHERS.findIndex((other) => JSON.stringify(other) === JSON.stringify(move)),
      ];
    const { from, to } = move;
    const direction = DIRECTIONS.findIndex(
      ([x, y]) => from[0] + x === to[0] && from[1] + y === to[1],
    );
    const swap = ((from[1] * SIDE + from[0]) * DIRECTIONS.length + direction) * PAUSES;
    const pause = Math.max(0, ticksGone(clock ?? GAUGE_FULL) - ticks);
    ticks += pause;
    return pause < PAUSES ? [swap + pause] : [WAIT + pause, swap];
  };
  return moves
    .flatMap(numbersOf)
    .map((number) => toDigits(number))
    .join("");
}

/** Absent if the text is no list of moves. Whether the rules accept them is for the cart to say. */
export function movesFromText(deal: Deal, text: string): Move[] | undefined {
  const { recording } = kindOf(deal);
  if (!recording || text.length % 2 !== 0 || /[^\da-z]/i.test(text)) return undefined;
  const hasClock = recording.step === "second";
  const moves: Move[] = [];
  let ticks = 0;
  for (const number of numbersIn(text)) {
    if (number < FIRST_OTHER) {
      ticks += number % PAUSES;
      moves.push({
        ...swapNumbered(Math.floor(number / PAUSES)),
        ...(hasClock && { clock: readingAfter(ticks) }),
      });
    } else if (number > WAIT) ticks += number - WAIT;
    else if (number === HINT && hasClock) moves.push({ act: "Hint", clock: readingAfter(ticks) });
    else if (OTHERS[number - FIRST_OTHER]) moves.push(OTHERS[number - FIRST_OTHER]);
    else return undefined;
  }
  return ticks < (hasClock ? TICKS : 1) ? moves : undefined;
}

function swapNumbered(number: number): Move {
  const cell = Math.floor(number / DIRECTIONS.length);
  const from: Cell = [cell % SIDE, Math.floor(cell / SIDE)];
  const [x, y] = DIRECTIONS[number % DIRECTIONS.length];
  return { act: "Swap", from, to: [from[0] + x, from[1] + y] };
}
