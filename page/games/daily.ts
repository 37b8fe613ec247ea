// The day's three games. Their formulas are in docs/rules.md, and never change.

import { LADDER, Tag } from "../../build/generated/facts.ts";
import type { Deal } from "../engine/game.ts";
import { codeOfDay, type Day, dayOfCode, numberOfDay } from "./days.ts";
import { nameOf } from "./deals.ts";

export const DAILIES = ["Blitz", "Ladder", "Stage"] as const;
export type Daily = (typeof DAILIES)[number];

const FIRST_STAGE = 11;
const STAGES_IN_TURN = 30;
/** It shares no factor with their number, and leads to another chapter each day. */
const STRIDE = 11;

export function dailyStart(daily: Daily, day: Day): Deal {
  const deal = codeOfDay(day);
  if (daily === "Blitz") return { tag: Tag.Blitz, level: 0, deal, variant: 0 };
  if (daily === "Ladder") return { tag: Tag.Marathon, level: 0, deal, variant: LADDER };
  const level = FIRST_STAGE + ((numberOfDay(day) * STRIDE) % STAGES_IN_TURN);
  return { tag: Tag.Quest, level, deal, variant: 0 };
}

/** Which day's game it is, and which of the three, if any. */
export function asDaily(start: Deal): { day: Day; daily: Daily } | undefined {
  const day = dayOfCode(start.deal);
  const daily = day && DAILIES.find((each) => nameOf(dailyStart(each, day)) === nameOf(start));
  return daily ? { day, daily } : undefined;
}
