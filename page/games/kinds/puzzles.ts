import { Tag } from "../../../build/generated/facts.ts";
import { count } from "../words.ts";
import { basicKind, HOW_TO_SWAP, modeOf } from "./basic.ts";
import type { Kind } from "./kind.ts";

const COUNT = modeOf(Tag.Puzzles).levels;
const GRADES = ["unsolved", "solved", "in par", "perfect"];
const SPOKEN_GRADES = [...GRADES.slice(0, -1), "in par with no hint"];

export const puzzles: Kind = {
  ...basicKind(Tag.Puzzles),
  levels: {
    count: COUNT,
    noun: "puzzle",
    isSeeded: false,
    gainInWords: (rises) => count(rises.length, "puzzle grade"),
    spoken: (level, { grade, isUnderWay }) =>
      `Puzzle ${level} of ${COUNT}, ${isUnderWay ? "under way" : SPOKEN_GRADES[grade]}`,
  },
  recording: {
    step: "move",
    progress: { name: "Pieces left", of: ({ pieces }) => pieces },
    rules: () => [`${HOW_TO_SWAP} Clear the whole board, in as few moves as you can.`],
  },
  highestOutcome: GRADES.length - 1,
  countsWhenReplaced: false,
  merits: ({ outcome, turns }) => [
    [Number(outcome > 0), () => ""],
    [outcome > 0 ? -turns : 0, (by) => ` by ${count(by, "move")}`],
    [outcome, () => " by a hint"],
  ],
  measure: { of: ({ outcome }) => outcome, inWords: (grade) => GRADES[grade] },
  resultInWords: ({ outcome, turns }) =>
    outcome ? `solved in ${count(turns, "move")}` : "not solved",
  markInWords: ({ outcome, turns }) => (outcome ? count(turns, "move") : "no solution"),
  askedAfterLoss: "Solve it",
  spokenGoal: "Clear every piece",
  spokenFigures: ({ level, pieces }) => [
    ["Puzzle", String(level)],
    ["Pieces left", String(pieces)],
  ],
};
