import { CALENDAR_START } from "../../page/games/dated.ts";
import { addDays, dayOfCode } from "../../page/games/days.ts";
import type { CalendarDay } from "../assets/calendar-file.ts";
import { fingerprint } from "../assets/puzzle-file.ts";
import { faultOf } from "../puzzles/prove.ts";
import { Search } from "../puzzles/search.ts";
import type { Rules } from "../rules/rules.ts";
import { Ladders, WORD_GAP } from "./ladders.ts";
import { fingerprintsOf, mostLuckAt, parOn } from "./puzzles.ts";
import { faultOfOrder, faultOfTrial, type Trial, tryDeal } from "./stages.ts";

export interface Proof {
  faults: string[];
  /** Of the days that were played. */
  trials: Trial[];
  /** The fewest days between two uses of a word. */
  wordGap: number;
}

/** What must hold between days is checked for all. Only the days that `isPlayed` have their stage and puzzle played. */
export function prove(days: CalendarDay[], rules: Rules, isPlayed: (at: number) => boolean): Proof {
  const [search, ladders, boards] = [new Search(rules), new Ladders(rules), fingerprintsOf([])];
  const numbers = new Set<number>();
  const proof: Proof = { faults: [], trials: [], wordGap: Infinity };
  days.forEach((made, at) => {
    const { day, stage, seed, code, par, columns } = made;
    const need = (what: string, fault?: string | false): void =>
      void (fault && proof.faults.push(`${day}: ${what} ${fault}`));
    need("it", day !== addDays(CALENDAR_START, at) && "is out of order");
    for (const number of [seed, code]) {
      need(
        String(number),
        (numbers.has(number) || dayOfCode(number) !== undefined) && "names another day too",
      );
      numbers.add(number);
    }
    need("the stage", faultOfOrder(stage, days.slice(0, at)));
    const gap = ladders.gapOf(code);
    ladders.add(code);
    proof.wordGap = Math.min(proof.wordGap, gap);
    need("a word", gap <= WORD_GAP && `came ${gap} days before`);
    need("the puzzle", par !== parOn(day) && `needs a par of ${parOn(day)}`);
    need("the puzzle", boards.has(fingerprint(columns)) && "has come before");
    boards.add(fingerprint(columns));
    if (!isPlayed(at)) return;
    const trial = tryDeal(rules, stage, seed);
    proof.trials.push(trial);
    need("the stage", faultOfTrial(trial));
    need("the puzzle", faultOf(made, search));
    need(
      "the puzzle",
      (search.survey(columns)?.luck ?? 1) > mostLuckAt(par) && "is too often solved by luck",
    );
  });
  if (days.length % 7 !== 0) proof.faults.push("the calendar ends within a week");
  return proof;
}
