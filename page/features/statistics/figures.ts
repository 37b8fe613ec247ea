import { MODES } from "../../engine/modes.ts";
import { DAILIES } from "../../games/daily.ts";
import { figures, stars } from "../../games/results.ts";
import { NOT_WON } from "../../storage/totals.ts";

export const KINDS = [...new Set([...DAILIES, ...MODES.map(({ name }) => name)])];

/** What is typical is judged by this many games, and the plot shows them. */
export const RECENT = 30;

const GRADES = ["unsolved", "solved", "in par", "perfect"];

/** The middle one, or the lower of the middle two. */
export function typicalOf(measures: number[]): number {
  return [...measures].sort((a, b) => a - b)[(measures.length - 1) >> 1];
}

export function measureInWords(kind: string, measure: number): string {
  if (kind === "Stage") return measure === NOT_WON ? "not won" : `${measure} spare`;
  if (kind === "Puzzles") return GRADES[measure];
  return kind === "Quest" ? stars(measure) : figures(measure);
}
