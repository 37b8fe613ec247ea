import { Tag, Thing } from "../../../build/generated/facts.ts";
import type { Deal } from "../../engine/game.ts";
import { stageOf } from "../../games/deals.ts";

const SWAPPING = "Swap two neighbours to line up three alike: drag one, or use the arrows and X.";

const THINGS: Record<number, string | undefined> = {
  [Thing.DeadPixel]:
    "A shaded cell is a dead pixel. Clear a piece on it: once if it is faint, twice if it is bold.",
  [Thing.StuckKey]: "A stuck key can't move. Break it with a line beside it, or a blast.",
  [Thing.Battery]: "A battery never matches. Clear a way for it to drop to the bottom row.",
};

/** What somebody who has never played it needs to know. */
export function ruleOf(start: Deal): string[] {
  if (start.tag === Tag.Blitz) return [`${SWAPPING} You have 90 seconds.`];
  if (start.tag === Tag.Puzzles)
    return [`${SWAPPING} Clear the whole board, in as few moves as you can.`];
  if (start.tag !== Tag.Quest)
    return [
      "Unscramble seven words, with one guess each. A word is worth 10 points, less 2 a hint.",
    ];
  const { moves, goals } = stageOf(start);
  const things = goals.map((goal) => THINGS[goal] ?? "Pieces are collected as they are cleared.");
  return [
    SWAPPING,
    ...new Set(things),
    `Meet the goal in ${moves} moves. The more you have to spare, the better.`,
  ];
}

/** Whether a stage has something on its board that none of these had. */
export function hasNewRule(stage: Deal, played: Deal[]): boolean {
  const known = played.flatMap((each): readonly number[] => stageOf(each).goals);
  return stageOf(stage).goals.some((goal) => THINGS[goal] && !known.includes(goal));
}
