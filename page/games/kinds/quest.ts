import { STAGES, Tag, Thing } from "../../../build/generated/facts.ts";
import type { Deal } from "../../engine/game.ts";
import { pictureOf, pieceOf } from "../../engine/names.ts";
import { calendarOn } from "../calendar.ts";
import { datedStage } from "../dated.ts";
import { codeOfDay, type Day } from "../days.ts";
import { count, figures, stars, starsOrNone, sum } from "../words.ts";
import { basicKind } from "./basic.ts";
import { type Daily, type Kind, type Lesson, type Measure, NOT_WON, type Result } from "./kind.ts";

const COLLECTING: Lesson = {
  picture: "Heart",
  words: () => "Collect the pieces shown beside the board.",
};
const THING_LESSONS: Record<number, Lesson | undefined> = {
  [Thing.DeadPixel]: {
    picture: "DeadPixel",
    words: () => "Match on each shaded cell, twice if bold.",
  },
  [Thing.StuckKey]: {
    picture: "StuckKey",
    words: () => "Break each stuck key with a line beside it.",
  },
  [Thing.Battery]: {
    picture: "Battery",
    words: () => "Let each battery drop to the bottom row.",
  },
};

const stageOf = ({ level }: Deal): (typeof STAGES)[number] => STAGES[level - 1];
const spareMoves = (result: Result): number => stageOf(result).moves - result.turns;

function markInWords(result: Result): string {
  return result.outcome ? count(spareMoves(result), "spare move") : count(result.score, "point");
}

function datedOn(day: Day): Deal {
  return { tag: Tag.Quest, level: datedStage(day), deal: codeOfDay(day), variant: 0 };
}

const spareMeasure: Measure = {
  of: (result) => (result.outcome ? spareMoves(result) : NOT_WON),
  inWords: (spare) => (spare === NOT_WON ? "not won" : `${spare} spare`),
};

const dailyStage: Daily = {
  name: "Stage",
  measure: spareMeasure,
  dealOn(day) {
    const { stage, seed } = calendarOn(day) ?? {};
    return stage && seed ? { tag: Tag.Quest, level: stage, deal: seed, variant: 0 } : datedOn(day);
  },
  datedOn,
  brief: (deal) => count(stageOf(deal).moves, "move"),
  briefResult: (result) => spareMeasure.inWords(spareMeasure.of(result)),
  marks: (deal) => ["a win", ...stageOf(deal).stars.map((spare) => count(spare, "spare move"))],
  marksMet: ({ outcome }) => outcome,
  scale: (result) => [result.outcome && spareMoves(result), [0, ...stageOf(result).stars]],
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
  recording: {
    step: "move",
    judging: "goals",
    picture: (deal) => pictureOf(pieceOf(stageOf(deal).goals[0])),
    blurb: (deal) => `${stageOf(deal).name}, in ${stageOf(deal).moves} moves`,
    lessons: (deal) => [
      ...new Set(stageOf(deal).goals.map((goal) => THING_LESSONS[goal] ?? COLLECTING)),
    ],
  },
  highestOutcome: 3,
  countsWhenReplaced: false,
  merits: ({ outcome, turns, score }) => [
    [Number(outcome > 0), () => ""],
    [outcome > 0 ? -turns : 0, (by) => ` by ${count(by, "spare move")}`],
    [score, (by) => ` by ${count(by, "point")}`],
  ],
  measure: { of: ({ outcome }) => outcome, inWords: starsOrNone },
  resultInWords: (result) =>
    `${result.outcome ? stars(result.outcome) : "not won,"} ${markInWords(result)}`,
  headline: (result) =>
    result.outcome
      ? [`${figures(spareMoves(result))} spare`, `won, with ${count(result.score, "point")}`]
      : ["Not won", count(result.score, "point")],
  starsOf: ({ outcome }) => outcome,
  markInWords,
  spokenFigures: (game) => [["Stage", String(game.level)], ...basic.spokenFigures(game)],
};
