// What is on the screen, as a screen reader is to have it.

import type { Area } from "../../engine/area.ts";

/** It is worked by a tap on its place. */
export interface Control {
  /** The same for as long as it is the same thing on screen. */
  id: string;
  name: string;
  area: Area;
  /** Whether the cart's highlight or cursor is on it. */
  isCurrent?: boolean;
  isSelected?: boolean;
}

export interface Line {
  text: string;
  /** It changes when the same news is told again. */
  revision?: number;
  /** Where a finger finds it, if the screen shows it as a text. */
  area?: Area;
}

export interface SpokenFigure {
  name: string;
  value: string;
  /** Whether it is left out of what a move came to. */
  isQuiet?: boolean;
  area?: Area;
}

export interface View {
  title: string;
  titleArea?: Area;
  /** Each is spoken when it comes. */
  lines: Line[];
  /** These are there to be read, and are spoken only when a game opens or a move changes them. */
  figures: SpokenFigure[];
  board?: Control[][];
  /** Rows, tiles and buttons, in reading order. */
  controls: Control[];
  /** What 2nd, APPS and CLEAR do. */
  keys: Control[];
}
