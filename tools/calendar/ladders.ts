import { CALENDAR_START } from "../../page/games/dated.ts";
import { addDays, codeOfDay, dayOfCode } from "../../page/games/days.ts";
import type { CalendarDay } from "../assets/calendar-file.ts";
import { Problem } from "../lib/command.ts";
import type { Rules } from "../rules/rules.ts";
import { LENGTHS } from "../words/choose.ts";

export const WORD_GAP = 90;
const MAX_CODE = 999_999;

/** Knows when each word was last dealt, day by day. The days before the calendar count too. */
export class Ladders {
  private readonly lastDealt = new Map<string, number>();
  private day = -WORD_GAP;

  constructor(private readonly rules: Rules) {
    while (this.day < 0) this.add(codeOfDay(addDays(CALENDAR_START, this.day)));
  }

  /** As the next day's. */
  add(code: number): void {
    for (const word of this.wordsOf(code)) this.lastDealt.set(word, this.day);
    this.day++;
  }

  /** The fewest days since any of its words was dealt. */
  gapOf(code: number): number {
    return (
      this.day -
      Math.max(...this.wordsOf(code).map((word) => this.lastDealt.get(word) ?? -Infinity))
    );
  }

  /** The next code that will do. One that looks like a date is, or was, that day's. */
  choose(before: CalendarDay[]): number {
    for (let code = (before.at(-1)?.code ?? 0) + 1; code <= MAX_CODE; code++)
      if (!dayOfCode(code) && this.gapOf(code) > WORD_GAP) return code;
    throw new Problem("no code is left for a Ladder");
  }

  private wordsOf(code: number): string[] {
    return LENGTHS.map((length, round) => {
      const at = this.rules.ladderWord(code, round);
      return String.fromCharCode(...this.rules.memory.subarray(at, at + length));
    });
  }
}
