import { Text } from "../../build/generated/text";
import { codec } from "./codec";
import { inside, place } from "./memory";
import { smaller } from "./numbers";
import { Rng, Seeded } from "./rng";

export const MAX_CODE: i32 = 999_999;
export const MAX_SCORE: i32 = 9_999_999;
/** In place of a code: make one up. */
export const ANY_CODE: i32 = 0;
/** In a mode that has no levels, or where one is still to be chosen. */
export const NO_LEVEL: i32 = 0;
export const NO_COUNTER: i32 = -1;

/**
 * A game is one value: a block of this size that holds its fields, then its position, and no
 * address. A copy of the block is another game.
 */
export const GAME_SIZE: i32 = 1280;
export const POSITION_AT: i32 = 64;

/** What the app needs of any game. */
export abstract class Game {
  /** How many puzzles or stages its mode has, if any, and which of them this is, from 1. */
  levels: i32;
  level: i32;
  /** The seed that dealt it. In a mode with no levels, this is the code that players see. */
  deal: i32;
  /** The choice made before it started, for modes that offer one. */
  variant: i32;
  score: i32;
  over: bool;
  /** Set by the rules when the game should be saved as it stands; cleared by whoever saves it. */
  needsSaving: bool;

  get rng(): Rng {
    return inside<Game, Seeded>(this, POSITION_AT).rng;
  }

  start(level: i32, deal: i32, variant: i32): void {
    this.level = level;
    this.deal = deal;
    this.variant = variant;
    this.rng.seed(this.number);
    this.begin();
  }

  /** What players know it by: its level, or else its code. */
  get number(): i32 {
    return this.levels > 0 ? this.level : this.deal;
  }

  /** Saves or loads through `codec`. Every record starts with these three fields. */
  transfer(): void {
    const rng = this.rng;
    if (this.levels > 0) this.level = codec.u32(this.level, this.levels);
    else this.deal = codec.u32(this.deal, MAX_CODE);
    rng.state = codec.u32(rng.state, u32.MAX_VALUE);
    this.score = codec.u32(this.score, MAX_SCORE);
    codec.require(this.number != 0 && rng.state != 0);
    this.transferRest();
  }

  /** Its own name, if it has one. */
  title(otherwise: Text): Text {
    return otherwise;
  }

  /** What is said before it is first played, if anything. */
  welcome(_canType: bool): Text {
    return Text.NOTHING;
  }

  /** The right end of the title bar. */
  corner(shownScore: i32): Text {
    return Text.scoreCorner(shownScore);
  }

  /** What is said after the game. It may include its `standing`: its rank and code, or its losses. */
  abstract summary(standing: Text): Text;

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

  /** The variant for playing again. */
  nextVariant(): i32 {
    return this.variant;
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
