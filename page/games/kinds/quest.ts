import { STAGES, Tag, Thing } from "../../../build/generated/facts.ts";
import type { Deal } from "../../engine/game.ts";
import { calendarOn } from "../calendar.ts";
import { datedStage } from "../dated.ts";
import { codeOfDay, type Day } from "../days.ts";
import { count, stars, sum } from "../words.ts";
import { basicKind, HOW_TO_SWAP } from "./basic.ts";
import { type Daily, type Kind, NOT_WON, type Result } from "./kind.ts";

const THING_RULES: Record<number, string | undefined> = {
  [Thing.DeadPixel]:
    "A shaded cell is a dead pixel. Clear a piece on it: once if it is faint, twice if it is bold.",
  [Thing.StuckKey]: "A stuck key can't move. Break it with a line beside it, or a blast.",
  [Thing.Battery]: "A battery never matches. Clear a way for it to drop to the bottom row.",
};

const stageOf = ({ level }: Deal): (typeof STAGES)[number] => STAGES[level - 1];
const spareMoves = (result: Result): number => stageOf(result).moves - result.turns;

function markInWords(result: Result): string {
  return result.outcome ? count(spareMoves(result), "spare move") : count(result.score, "point");
}

function rules(deal: Deal): string[] {
  const { moves, goals } = stageOf(deal);
  const things = goals.map(
    (goal) => THING_RULES[goal] ?? "Pieces are collected as they are cleared.",
  );
  return [
    HOW_TO_SWAP,
    ...new Set(things),
    `Meet the goal in ${moves} moves. The more you have to spare, the better.`,
  ];
}

function datedOn(day: Day): Deal {
  return { tag: Tag.Quest, level: datedStage(day), deal: codeOfDay(day), variant: 0 };
}

const dailyStage: Daily = {
  name: "Stage",
  measure: {
    of: (result) => (result.outcome ? spareMoves(result) : NOT_WON),
    inWords: (spare) => (spare === NOT_WON ? "not won" : `${spare} spare`),
  },
  dealOn(day) {
    const { stage, seed } = calendarOn(day) ?? {};
    return stage && seed ? { tag: Tag.Quest, level: stage, deal: seed, variant: 0 } : datedOn(day);
  },
  datedOn,
  blurb: (deal) => `${stageOf(deal).name}, in ${stageOf(deal).moves} moves`,
  hasNewRule(deal, played) {
    const known = played.flatMap((each): readonly number[] => stageOf(each).goals);
    return stageOf(deal).goals.some((goal) => THING_RULES[goal] && !known.includes(goal));
  },
  marks: (deal) => ["a win", ...stageOf(deal).stars.map((spare) => count(spare, "spare move"))],
  marksMet: ({ outcome }) => outcome,
  // The soonest win still takes a move.
  marksInReach: (game) =>
    [0, ...stageOf(game).stars].filter((spare) => spareMoves(game) > spare && !game.outcome).length,
  isWonAtOnce: true,
  resultInWords: (result) => `${result.outcome ? "" : "not won, "}${markInWords(result)}`,
};

const basic = basicKind(Tag.Quest);

export const quest: Kind = {
  ...basic,
  levels: {
    count: STAGES.length,
    noun: "stage",
    isSeeded: true,
    gainInWords: (rises) => count(sum(rises), "star"),
    spoken(level, { grade, isOpen, isUnderWay }) {
      const state = isUnderWay ? "under way" : grade > 0 ? count(grade, "star") : "open";
      return `Stage ${level}, ${isOpen ? state : "locked"}`;
    },
  },
  daily: dailyStage,
  recording: { step: "move", rules },
  highestOutcome: 3,
  countsWhenReplaced: false,
  merits: ({ outcome, turns, score }) => [
    [Number(outcome > 0), () => ""],
    [outcome > 0 ? -turns : 0, (by) => ` by ${count(by, "spare move")}`],
    [score, (by) => ` by ${count(by, "point")}`],
  ],
  measure: { of: ({ outcome }) => outcome, inWords: stars },
  resultInWords: (result) =>
    `${result.outcome ? stars(result.outcome) : "not won,"} ${markInWords(result)}`,
  markInWords,
  spokenFigures: (game) => [["Stage", String(game.level)], ...basic.spokenFigures(game)],
};
