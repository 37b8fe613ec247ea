import { CALENDAR_START } from "../../page/games/dated.ts";
import { addDays, codeOfDay } from "../../page/games/days.ts";
import type { CalendarDay } from "../assets/calendar-file.ts";
import { Random } from "../lib/random.ts";
import { Search } from "../puzzles/search.ts";
import type { Rules } from "../rules/rules.ts";
import { Ladders } from "./ladders.ts";
import { choosePuzzle } from "./puzzles.ts";
import { chooseStage } from "./stages.ts";

/** Returns a way to add the next day to the list. A day depends only on those before it, so a run can stop anywhere. */
export function daysAfter(days: CalendarDay[], rules: Rules): () => CalendarDay {
  const [search, ladders] = [new Search(rules), new Ladders(rules)];
  for (const { code } of days) ladders.add(code);
  return () => {
    const day = addDays(CALENDAR_START, days.length);
    const random = new Random(codeOfDay(day));
    const made = {
      day,
      ...chooseStage(rules, days, random),
      code: ladders.choose(days),
      ...choosePuzzle(search, day, days, random),
    };
    ladders.add(made.code);
    days.push(made);
    return made;
  };
}
