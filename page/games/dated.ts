// The days before the calendar, whose games follow from their dates. The formula never changes.

import { type Day, numberOfDay } from "./days.ts";

/** The calendar's first day. */
export const CALENDAR_START: Day = "2027-01-01";

const FIRST_STAGE = 11;
const STAGES = 30;
/** It shares no factor with their number, and leads to another chapter each day. */
const STRIDE = 11;

export function datedStage(day: Day): number {
  return FIRST_STAGE + ((numberOfDay(day) * STRIDE) % STAGES);
}
