import { PUZZLE_BOARDS } from "../../build/generated/puzzles";
import { Tag } from "../app/save/tags";
import { mailbox } from "../console/mailbox";
import { LEVELS } from "../games/puzzles/levels";
import { Puzzles } from "../games/puzzles/puzzles";
import { gameInPlay } from "../screens/play-screen";

// A guest is a puzzle that the page writes over the cart's last one. The cart plays it as that puzzle, and
// the observer tells of it as a game of its own: a variant with no level, whose deal is the guest's number.

export const GUEST: i32 = 1;

/** The last puzzle is as long as any can be. */
export function guestBoardAt(): usize {
  let packed = PUZZLE_BOARDS;
  for (let level = 1; level < LEVELS; level++) packed += load<u8>(packed);
  return packed;
}

/** The cart never uses these four bytes. They are 0 while there is no guest. */
export function guestNumberAt(): usize {
  return changetype<usize>(mailbox) - 4;
}

/** 0 for any other game. */
export function guestInPlay(): i32 {
  const game = gameInPlay();
  return game instanceof Puzzles && game.level == LEVELS ? load<i32>(guestNumberAt()) : 0;
}

export function levelInCart(tag: i32, level: i32, variant: i32): i32 {
  return tag == Tag.Puzzles && variant == GUEST ? LEVELS : level;
}
