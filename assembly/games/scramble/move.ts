import { Bytes } from "../../core/arrays";
import { bytesInside } from "../../core/memory";
import { LONGEST } from "./dictionary";

/** What a player can do with a word. Those that say so come with a number. */
export const enum Move {
  /** Which tile. */
  Pick,
  /** Which place in the guess. */
  TakeBack,
  Hint,
  /** Any number that is hard to foresee, for luck. */
  Mix,
  Guess,
  /** Gives the word up, as a miss. */
  Pass,
}

const CAME_FROM_AT: i32 = <i32>offsetof<WordReport>();
const WORD_AT: i32 = CAME_FROM_AT + LONGEST;
export const WORD_REPORT_SIZE: i32 = WORD_AT + LONGEST + 1;

/** What a screen needs to show a move, and can't see in the rack afterwards. */
@unmanaged
export class WordReport {
  /** After a guess: what the word was worth, and whether the guess earned that. */
  points: i32;
  wasRight: bool;

  /** After a mix: where each tile stood before. */
  get cameFrom(): Bytes {
    return bytesInside<WordReport>(this, CAME_FROM_AT, LONGEST);
  }

  /** After a guess: the word that was wanted, closed by a 0. */
  get word(): Bytes {
    return bytesInside<WordReport>(this, WORD_AT, LONGEST + 1);
  }
}
