// The cart's modes, and games as players name them to each other.

import { MODES as CART_MODES } from "../../build/generated/facts.ts";

export interface Mode {
  /** Of its saved game, by which the cart knows it. */
  tag: number;
  family: string;
  name: string;
  /** For a mode whose code is the number of a level: how many there are, and what one is called. */
  levels?: [count: number, name: string];
}

export interface Game {
  mode: Mode;
  code: number;
}

function toMode({ tag, title, levels }: (typeof CART_MODES)[number]): Mode {
  const [family, name] = title.split(" ").map((word) => word[0] + word.slice(1).toLowerCase());
  return {
    tag,
    family,
    name,
    ...(levels > 0 && { levels: [levels, name === "Quest" ? "stage" : "puzzle"] }),
  };
}

export const MODES = CART_MODES.map(toMode);
