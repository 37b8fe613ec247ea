import { Text } from "../../../build/generated/text";
import { WORD_TOTAL } from "../../../build/generated/words";
import { codec } from "../../core/codec";
import { makeGame } from "../../core/game";
import { isIndex } from "../../core/numbers";
import { spareRng } from "../../core/rng";
import { LONGEST, SHORTEST, wordCount } from "./dictionary";
import { Scramble } from "./scramble";

const MISSES: i32 = 3;
const WORDS_PER_LENGTH: i32 = 5;
const CLIMB: i32 = (LONGEST - SHORTEST) * WORDS_PER_LENGTH;

/** The variant that has one word of each length, and no lives. */
export const LADDER: i32 = 1;
const RUNGS: i32 = LONGEST - SHORTEST + 1;
/** The byte of a record whose top bit is the variant. */
const VARIANT_AT: usize = 13;

/** Common words that grow longer, until the third miss or the top of the Ladder. */
export class Marathon extends Scramble {
  welcome(canType: bool): Text {
    const howToPlay = canType ? Text.TYPE_OR_PICK : Text.PICK_ONLY;
    return Text.marathonWelcome(howToPlay, this.isLadder ? Text.LADDER_RULE : Text.MARATHON_RULE);
  }

  status(): Text {
    if (this.isLadder) return Text.wordOf(this.round + 1, RUNGS, this.worth);
    return Text.marathonStatus(this.round + 1, MISSES - this.misses, this.worth);
  }

  isWon(): bool {
    return this.isLadder && this.right > RUNGS / 2;
  }

  missCost(): Text {
    return this.isLadder ? Text.NO_POINTS : Text.lifeGone(MISSES - this.misses);
  }

  protected transferRest(): void {
    this.round = codec.field(this.round, 15, WORD_TOTAL - 1);
    this.variant = codec.field(this.variant, 1, LADDER);
    codec.require(this.round < this.words);
    this.transferRound();
    codec.require(isIndex(this.misses, this.lives));
  }

  /** Five words of each length, then all the longest, then what is left of each shorter length. */
  protected lookUpWord(): void {
    let length = SHORTEST + this.round / WORDS_PER_LENGTH;
    let turn = this.round % WORDS_PER_LENGTH;
    if (this.isLadder) {
      // The last that Marathon would deal of each length, so that neither gives the other away.
      length = SHORTEST + this.round;
      turn = wordCount(length) - 1;
    } else if (this.round >= CLIMB) {
      turn = this.round - CLIMB;
      for (length = LONGEST; turn >= wordCount(length); length--) {
        turn += WORDS_PER_LENGTH - wordCount(length);
      }
    }
    this.rack.entry.lookUp(length, this.indexAt(length, turn));
  }

  protected isFinished(): bool {
    return this.misses == this.lives || this.round == this.words;
  }

  private get isLadder(): bool {
    return this.variant != 0;
  }

  private get words(): i32 {
    return this.isLadder ? RUNGS : WORD_TOTAL;
  }

  private get lives(): i32 {
    return this.isLadder ? RUNGS : MISSES;
  }

  private get misses(): i32 {
    return this.round - this.right;
  }

  /**
   * Strides through the words of a length. A stride that shares no factor with their number visits
   * each of them once, so no list of used words has to be saved.
   */
  private indexAt(length: i32, turn: i32): i32 {
    const count = wordCount(length);
    spareRng.seed(this.deal * 16 + length);
    const start = spareRng.below(count);
    let stride = (count >> 2) + spareRng.below(count >> 1);
    while (commonFactor(stride, count) > 1) stride++;
    return (start + turn * stride) % count;
  }
}

/** Reads the variant from a saved game, which takes far less work than loading it. */
export function isLadderRecord(record: usize): bool {
  return load<u8>(record, VARIANT_AT) >> 7 == LADDER;
}

function commonFactor(a: i32, b: i32): i32 {
  return b == 0 ? a : commonFactor(b, a % b);
}

export function marathon(block: usize): Marathon {
  return makeGame<Marathon>(block);
}
