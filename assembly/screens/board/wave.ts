import { smaller } from "../../core/numbers";
import { Position } from "../../match3/position";

// How big a show a wave makes.

/** A fade or a clear has this many pictures. */
export const CLEAR_PICTURES: i32 = 5;

const FIRST_SPEED: i32 = 2;
const TOP_SPEED: i32 = 5;
/** A wave that takes this many pieces, or comes this late in a chain, shakes the board. */
const BIG_WAVE: i32 = 12;
const LONG_CHAIN: i32 = 4;

/** Debris flies this many pixels a picture: one more for each wave of a chain. */
export function speedOf(position: Position): i32 {
  return smaller(FIRST_SPEED + position.waves, TOP_SPEED);
}

/** How far beyond its cell debris may fly. */
export function reachOf(position: Position): i32 {
  return speedOf(position) * (CLEAR_PICTURES - 1) + 1;
}

export function isBig(position: Position): bool {
  return position.doomed.count >= BIG_WAVE || position.waves >= LONG_CHAIN;
}
