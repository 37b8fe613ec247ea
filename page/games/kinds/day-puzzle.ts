import { GUEST, Tag } from "../../../build/generated/facts.ts";
import type { Deal } from "../../engine/game.ts";
import { seatGuest } from "../../engine/guest.ts";
import { fromBase64 } from "../../host/base64.ts";
import { type CalendarDay, calendarOn } from "../calendar.ts";
import { codeOfDay, dayOfCode } from "../days.ts";
import { swapsIn } from "../move-numbers.ts";
import { count, stars, starsOrNone } from "../words.ts";
import type { Kind, Result } from "./kind.ts";
import { puzzleRecording, puzzles } from "./puzzles.ts";

/** A puzzle's code is that of the first day on which it came. */
function dayWithCode(code: number): CalendarDay | undefined {
  const day = dayOfCode(code);
  const found = day === undefined ? undefined : calendarOn(day);
  return found?.day === day ? found : undefined;
}

const dayOf = ({ deal }: Deal): CalendarDay => dayWithCode(deal) as CalendarDay;
const triedIn = ({ moves, turns }: Result): number =>
  moves === undefined ? turns : swapsIn(moves);

function triedInWords(result: Result): string {
  return result.outcome > 0 && triedIn(result) > result.turns ? `, ${triedIn(result)} tried` : "";
}

const measure = { of: ({ outcome }: Result) => outcome, inWords: starsOrNone };

/** Its grade is its stars: solved, in par, and in par with no hint. */
export const dayPuzzle: Kind = {
  ...puzzles,
  name: "Puzzle",
  variant: GUEST,
  levels: undefined,
  isSideOnly: true,
  hasCode: (code) => dayWithCode(code) !== undefined,
  prepare: (deal, memory) => seatGuest(memory, deal.deal, fromBase64(dayOf(deal).board())),
  wording: "dayPuzzle",
  daily: {
    name: "Puzzle",
    measure,
    dealOn(day) {
      const first = calendarOn(day)?.day;
      return first === undefined
        ? undefined
        : { tag: Tag.Puzzles, level: 0, deal: codeOfDay(first), variant: GUEST };
    },
    brief: (deal) => `par ${dayOf(deal).par}`,
    briefResult: ({ outcome, turns }) => (outcome ? count(turns, "move") : "unsolved"),
    marks: (deal) => ["solved", `${dayOf(deal).par} moves`, `${dayOf(deal).par} moves`],
    marksMet: ({ outcome }) => outcome,
    isWonAtOnce: true,
  },
  recording: { ...puzzleRecording, blurb: (deal) => `clear the board, par ${dayOf(deal).par}` },
  merits: (result) => [
    [result.outcome, (by) => ` by ${count(by, "star")}`],
    [result.outcome > 0 ? -triedIn(result) : 0, (by) => ` by ${count(by, "move")} tried`],
  ],
  measure,
  resultInWords: (result) => puzzles.resultInWords(result) + triedInWords(result),
  headline(result) {
    const [figure, words] = puzzles.headline(result);
    return [figure, words + triedInWords(result)];
  },
  starsOf: ({ outcome }) => outcome,
  markInWords: (result) =>
    result.outcome
      ? `${stars(result.outcome)}, ${count(triedIn(result), "move")} tried`
      : "no solution",
  spokenFigures: ({ pieces }) => [["Pieces left", String(pieces)]],
};
