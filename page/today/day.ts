import { MODES } from "../cart/modes.ts";

export const DAILY_MODES = MODES.filter(({ name }) =>
  ["Normal", "Blitz", "Marathon"].includes(name),
);

/** The local date as YYMMDD. */
export function codeOfDay(date: Date): number {
  return (date.getFullYear() % 100) * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}
