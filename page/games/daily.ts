// The day's games.

import type { Deal } from "../engine/game.ts";
import { addDays, dateOf, type Day, dayOfCode, today } from "./days.ts";
import { dealText, titleOf } from "./deals.ts";
import type { Daily } from "./kinds/kind.ts";
import { kindOf, KINDS } from "./kinds/table.ts";

export const DAILIES: Daily[] = KINDS.flatMap(({ daily }) => daily ?? []);

/** A day can start this many days sooner in another time zone. */
export const DAYS_AHEAD = 2;

/** Which day's game it is, and which of that day's, if any. */
export function asDaily(deal: Deal): { day: Day; daily: Daily } | undefined {
  const [day, { daily }] = [dayOfCode(deal.deal), kindOf(deal)];
  const isDaily = day && daily && dealText(daily.dealOn(day)) === dealText(deal);
  return isDaily ? { day, daily } : undefined;
}

/** Which game it is: one of the day's, or any other deal. */
export function captionOfDeal(deal: Deal): string {
  const { day, daily } = asDaily(deal) ?? {};
  const hasCome = day && day <= addDays(today(), DAYS_AHEAD);
  return daily && hasCome ? `${daily.name}, ${dateOf(day)}` : titleOf(deal);
}
