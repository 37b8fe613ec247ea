// Where a review stands, and what the screen and the sheet then show.

import { isSameSwap } from "../../engine/moves.ts";
import type { Option, Remark, Review } from "../../judge/review.ts";
import type { Attempt, Scene } from "../../session/study.ts";
import * as words from "./review-words.ts";

/** A miss is first `posed`, with its stronger move hidden. Any other turn is `shown` at once. */
export type Step = { turn: number } & (
  { name: "posed" | "trying" | "shown" | "playedOut" } | { name: "tried"; option: Option }
);

/** Where the review stops by itself: at each miss, and last at the best move. */
export const stopsOf = ({ misses, praise }: Review): Remark[] => [
  ...misses,
  ...(praise ? [praise] : []),
];
const missAt = ({ misses }: Review, turn: number): Remark | undefined =>
  misses.find((miss) => miss.turn === turn);
export const arrivalAt = (review: Review, turn: number): Step => ({
  turn,
  name: missAt(review, turn) ? "posed" : "shown",
});

/** Absent while the screen is to stay as an attempt has left it. */
export function sceneOf(
  step: Step,
  { turns, praise }: Review,
  go: (step: Step) => void,
): Scene | undefined {
  const { turn } = step;
  const { at, options, played } = turns[turn];
  // The move that is praised is the only one that the words tell of.
  const better = praise?.turn === turn ? played : options[0];
  const tell = (attempt: Attempt): void => {
    if (typeof attempt === "string")
      return go({ turn, name: attempt === "left" ? "posed" : "shown" });
    go({
      turn,
      name: "tried",
      option: options.find((each) => isSameSwap(each, attempt)) as Option,
    });
  };
  switch (step.name) {
    case "posed":
      return { at, name: "marked", played };
    case "shown":
      return { at, name: "marked", played, better };
    case "playedOut":
      return { at, name: "playedOut", swap: better };
    case "trying":
      return { at, name: "tried", tell };
    case "tried":
      return undefined;
  }
}

export function textOf(step: Step, review: Review, whose: words.Whose): string {
  const [turn, miss] = [review.turns[step.turn], missAt(review, step.turn)];
  if (miss && step.name === "posed") return words.puzzleOf(miss, turn, whose);
  if (miss && step.name === "trying") return words.taskOf(miss);
  if (miss && step.name === "tried") return words.verdictOnAttempt(step.option, turn, miss);
  if (review.praise?.turn === step.turn) return words.praiseOf(review.praise, whose);
  return words.comparisonOf(turn, whose);
}

export function titleOf({ misses, praise }: Review, turn: number): string {
  const miss = misses.findIndex((each) => each.turn === turn);
  if (miss >= 0) return misses.length > 1 ? `Miss ${miss + 1} of ${misses.length}` : "The miss";
  const name = praise?.turn === turn ? "Best move" : "Review";
  return misses.length === 0 ? `No miss. ${name}` : name;
}
