import { MODES } from "../../../build/generated/facts.ts";
import { count, figures } from "../words.ts";
import type { Kind } from "./kind.ts";

export const HOW_TO_SWAP =
  "Swap two neighbours to line up three alike: drag one, or use the arrows and X.";

export function modeOf(tag: number): (typeof MODES)[number] {
  return MODES.find((mode) => mode.tag === tag) as (typeof MODES)[number];
}

/** A mode of the cart as a plain game for points. Other kinds start from this. */
export function basicKind(tag: number): Kind {
  const words = modeOf(tag).title.split(" ");
  const [family, name] = words.map((word) => word[0] + word.slice(1).toLowerCase());
  return {
    name,
    family,
    tag,
    highestOutcome: 0,
    countsWhenReplaced: true,
    merits: ({ score }) => [[score, (by) => ` by ${figures(by)}`]],
    measure: { of: ({ score }) => score, inWords: figures },
    resultInWords: ({ score }) => count(score, "point"),
    markInWords: ({ score }) => figures(score),
    spokenFigures: ({ score }) => [["Score", figures(score)]],
  };
}
