import { LADDER, Tag } from "../../../build/generated/facts.ts";
import { codeOfDay } from "../days.ts";
import { basicKind } from "./basic.ts";
import type { Kind } from "./kind.ts";

const WORDS = 7;
const WORD_POINTS = 10;

/** Full for a word that was right, half for one with hints, and empty for a miss. */
function marksOf(words: number[]): string {
  const marks = words.map((points) => (points === WORD_POINTS ? "●" : points > 0 ? "◐" : "○"));
  return marks.join("").padEnd(WORDS, "○");
}

const basic = { ...basicKind(Tag.Marathon), name: "Ladder" };

export const ladder: Kind = {
  ...basic,
  variant: LADDER,
  daily: {
    name: basic.name,
    measure: basic.measure,
    dealOn: (day) => ({ tag: Tag.Marathon, level: 0, deal: codeOfDay(day), variant: LADDER }),
    blurb: () => "seven words, one guess each",
  },
  isSideOnly: true,
  recording: {
    step: "word",
    keepsHints: true,
    details: (points) => ({ words: points.slice(1).map((after, word) => after - points[word]) }),
    rules: () => [
      "Unscramble seven words, with one guess each. A word is worth 10 points, less 2 a hint.",
    ],
  },
  resultInWords: ({ words, score }) =>
    `${words ? marksOf(words) : ""} ${score} of ${WORDS * WORD_POINTS}`.trim(),
};
