// The days that were made beforehand, from `assets/calendar.txt`. Past its end, the calendar starts again.

import { CALENDAR } from "../../build/generated/facts.ts";
import { CALENDAR_START } from "./dated.ts";
import { addDays, type Day, numberOfDay } from "./days.ts";

const [SEEDS, CODES]: (readonly number[])[] = [CALENDAR.seeds, CALENDAR.codes];

export const CALENDAR_DAYS = CODES.length;

export interface CalendarDay {
  /** The first on which it came. */
  day: Day;
  stage: number;
  seed: number;
  /** The Ladder's. */
  code: number;
  par: number;
  /** The puzzle, packed as the cart has them, in base 64. */
  board(): string;
}

/** Absent for a day before its start. */
export function calendarOn(day: Day): CalendarDay | undefined {
  if (day < CALENDAR_START) return undefined;
  const at = (numberOfDay(day) - numberOfDay(CALENDAR_START)) % CALENDAR_DAYS;
  return {
    day: addDays(CALENDAR_START, at),
    stage: CALENDAR.stages[at],
    seed: SEEDS[at],
    code: CODES[at],
    par: Number(CALENDAR.pars[at]),
    board: () => CALENDAR.boards.split(" ")[at],
  };
}

/** The first day with that Ladder's code or that stage's seed. No number is both, or looks like a date. */
export function calendarDayWith(number: number): Day | undefined {
  const at = Math.max(CODES.indexOf(number), SEEDS.indexOf(number));
  return at < 0 ? undefined : addDays(CALENDAR_START, at);
}
