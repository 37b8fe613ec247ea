import { assetLines } from "../lib/asset-files.ts";
import { Problem } from "../lib/command.ts";
import type { Columns } from "./puzzle-file.ts";
import { packPuzzle } from "./puzzles.ts";

export const CALENDAR_FILE = "assets/calendar.txt";

export interface CalendarDay {
  day: string;
  stage: number;
  /** Of the stage's random pieces. */
  seed: number;
  /** The Ladder's. */
  code: number;
  par: number;
  columns: Columns;
}

const LINE = /^(\S+) stage (\d+) seed (\d+) ladder (\d+) par (\d) puzzle ((?:[1-7]*,){7}[1-7]*)$/;

export function formatDay({ day, stage, seed, code, par, columns }: CalendarDay): string {
  const board = columns.map((column) => column.join("")).join(",");
  return `${day} stage ${stage} seed ${seed} ladder ${code} par ${par} puzzle ${board}`;
}

export function readCalendar(file = CALENDAR_FILE): CalendarDay[] {
  return assetLines(file)
    .filter(Boolean)
    .map((line) => {
      const [, day, ...fields] = LINE.exec(line) ?? [];
      if (!day) throw new Problem(`${file}: "${line}" is no day`);
      const [stage, seed, code, par] = fields.map(Number);
      const columns = fields[4].split(",").map((column) => [...column].map(Number));
      return { day, stage, seed, code, par, columns };
    });
}

/** For the page: a list for each field, with the boards packed as the cart has them, in base 64. */
export function packCalendar(): Record<string, unknown> {
  const days = readCalendar();
  return {
    stages: days.map(({ stage }) => stage),
    seeds: days.map(({ seed }) => seed),
    codes: days.map(({ code }) => code),
    pars: days.map(({ par }) => par).join(""),
    boards: days.map((day) => Buffer.from(packPuzzle(day)).toString("base64")).join(" "),
  };
}
