import { Text } from "../../build/generated/text";
import { codec } from "./codec";
import { inside, place } from "./memory";
import { smaller } from "./numbers";
import { Rng, Seeded } from "./rng";

export const MAX_CODE: i32 = 999_999;
export const MAX_SCORE: i32 = 9_999_999;
/** In place of a code: make one up. */
export const ANY_CODE: i32 = 0;
export const NO_COUNTER: i32 = -1;

/**
 * A game is one value: a block of this size that holds its fields, then its position, and no
 * address. A copy of the block is another game.
 */
export const GAME_SIZE: i32 = 1280;
export const POSITION_AT: i32 = 64;

/** What the app needs of any game. */
export abstract class Game {
  code: i32;
  /** The choice made before the game started, for modes that offer one. */
  option: i32;
  score: i32;
  over: bool;
  /** Set by the rules when the game should be saved as it stands; cleared by whoever saves it. */
  needsSaving: bool;

  get rng(): Rng {
    return inside<Game, Seeded>(this, POSITION_AT).rng;
  }

  start(code: i32, option: i32): void {
    this.code = code;
    this.option = option;
    this.rng.seed(code);
    this.begin();
  }

  /** Saves or loads through `codec`. Every record starts with these three fields. */
  transfer(): void {
    const rng = this.rng;
    this.code = codec.u32(this.code, MAX_CODE);
    rng.state = codec.u32(rng.state, u32.MAX_VALUE);
    this.score = codec.u32(this.score, MAX_SCORE);
    codec.require(this.code != 0 && rng.state != 0);
    this.transferRest();
  }

  /** The right end of the title bar. */
  corner(shownScore: i32): Text {
    return Text.scoreCorner(shownScore);
  }

  /** What is said after the game. `rankAndCode` is for those that keep high scores to include. */
  abstract summary(rankAndCode: Text): Text;

  /** Ends the game at the player's wish. */
  abstract resign(): void;

  /** The number from 0 to 65,535 that the high scores list beside the score. */
  abstract scoreDetail(): i32;

  /** Which of the mode's closing headlines applies. */
  outcome(): i32 {
    return 0;
  }

  isWon(): bool {
    return this.outcome() > 0;
  }

  /** Which of its mode's counters of wins and losses it adds to, now that it is over. */
  counter(): i32 {
    return NO_COUNTER;
  }

  /** Whether anything would be lost with it. */
  isUnderWay(): bool {
    return true;
  }

  /** The code for playing again. */
  nextCode(): i32 {
    return ANY_CODE;
  }

  /** The option for playing again. */
  nextOption(): i32 {
    return this.option;
  }

  protected award(points: i32): void {
    this.score = addPoints(this.score, points);
  }

  protected abstract begin(): void;

  /** Saves or loads what follows the three fields that every record has. */
  protected abstract transferRest(): void;
}

export function addPoints(score: i32, points: i32): i32 {
  return smaller(score + points, MAX_SCORE);
}

/** Makes a `T` in a block of `GAME_SIZE` bytes, with everything in it zero. */
export function makeGame<T>(block: usize): T {
  if (<i32>offsetof<T>() > POSITION_AT) ERROR("this game's fields run into its position");
  return place<T>(block, GAME_SIZE);
}
