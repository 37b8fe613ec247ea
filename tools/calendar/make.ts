// `npm run calendar:make -- 2031-12-31` adds days to the calendar, up to that one and to the end of a whole week.

import { appendFileSync } from "node:fs";
import { CALENDAR_START } from "../../page/games/dated.ts";
import { addDays, isDay } from "../../page/games/days.ts";
import { CALENDAR_FILE, formatDay, readCalendar } from "../assets/calendar-file.ts";
import { Problem, runCommand } from "../lib/command.ts";
import { inRoot } from "../lib/paths.ts";
import { buildRules, loadRules } from "../rules/rules.ts";
import { daysAfter } from "./days.ts";

await runCommand("calendar:make", async () => {
  const last = process.argv[2] ?? "";
  if (!isDay(last))
    throw new Problem("give the last day to make, as in: npm run calendar:make -- 2031-12-31");
  await buildRules();
  const days = readCalendar();
  const next = daysAfter(days, loadRules());
  // Only whole weeks keep each par on its weekday when the calendar starts again.
  while (addDays(CALENDAR_START, days.length) <= last || days.length % 7 !== 0) {
    const line = formatDay(next());
    appendFileSync(inRoot(CALENDAR_FILE), `${line}\n`);
    console.log(line);
  }
  console.log(`The calendar has ${days.length} days.`);
});
