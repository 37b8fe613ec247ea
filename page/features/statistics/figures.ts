import type { Category } from "../../games/entry.ts";
import { DAILIES, KINDS } from "../../games/kinds/table.ts";

/** The day's games come first. One that has its kind's name stands for all games of that kind. */
export const CATEGORIES: Category[] = [
  ...DAILIES,
  ...KINDS.filter(({ name, daily }) => name !== daily?.name),
];

/** What is typical is judged by this many games, and the plot shows them. */
export const RECENT = 30;

/** The middle one, or the lower of the middle two. */
export function typicalOf(measures: number[]): number {
  return [...measures].sort((a, b) => a - b)[(measures.length - 1) >> 1];
}
