// A game's moves, as they are heard and as they are played back.

import { Act } from "../../build/generated/facts.ts";
import { type Cell, cellOf, numberOf } from "./game.ts";
import type { Exports } from "./module.ts";
import { nameIn } from "./names.ts";

type Deed =
  | { act: "Swap"; from: Cell; to: Cell }
  | { act: "Pick"; letter: string }
  | { act: "TakeBack"; place: number }
  | { act: "TimeUp" | "Resign"; isInMove: boolean }
  | { act: "Hint" | "Undo" | "StartOver" | "Guess" | "Pass" };

/** Something that the rules accepted, with the clock's reading where there is one. */
export type Move = Deed & { clock?: number };

function deedOf(exports: Exports, number: number, first: number, second: number): Deed {
  const act = nameIn(Act, number) as Deed["act"];
  switch (act) {
    case "Swap":
      return { act, from: cellOf(first), to: cellOf(second) };
    case "Pick":
      return { act, letter: String.fromCharCode(first) };
    case "TakeBack":
      return { act, place: first };
    case "TimeUp":
    case "Resign":
      return { act, isInMove: exports.isInMove() !== 0 };
    default:
      return { act };
  }
}

/** Of what the cart's code is telling just now. */
export function moveOf(exports: Exports, act: number, first: number, second: number): Move {
  const deed = deedOf(exports, act, first, second);
  return exports.hasClock() ? { ...deed, clock: exports.clockReading() } : deed;
}

function numbersOf(deed: Deed): number[] {
  if (deed.act === "Swap") return [numberOf(deed.from), numberOf(deed.to)];
  if (deed.act === "Pick") return [deed.letter.charCodeAt(0)];
  if (deed.act === "TakeBack") return [deed.place];
  return "isInMove" in deed ? [Number(deed.isInMove)] : [];
}

/** As the observer's exports take it. */
export function argumentsOf(move: Move): [number, number, number, number] {
  const [first = 0, second = 0] = numbersOf(move);
  return [Act[move.act], first, second, move.clock ?? 0];
}

/** Whether it came before the swap before it was played out. */
export function interrupts(move?: Move): boolean {
  return move !== undefined && "isInMove" in move && move.isInMove;
}
