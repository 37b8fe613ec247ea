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

/** Common words that grow longer, until the third miss. */
export class Marathon extends Scramble {
  welcome(canType: bool): Text {
    return Text.marathonWelcome(canType ? Text.TYPE_OR_PICK : Text.PICK_ONLY);
  }

  status(): Text {
    return Text.marathonStatus(this.round + 1, MISSES - this.misses, this.worth);
  }

  missCost(): Text {
    return Text.lifeGone(MISSES - this.misses);
  }

  protected transferRest(): void {
    this.round = codec.u16(this.round, WORD_TOTAL - 1);
    this.transferRound();
    codec.require(isIndex(this.misses, MISSES));
  }

  /** Five words of each length, then all the longest, then what is left of each shorter length. */
  protected lookUpWord(): void {
    let length = SHORTEST + this.round / WORDS_PER_LENGTH;
    let turn = this.round % WORDS_PER_LENGTH;
    if (this.round >= CLIMB) {
      turn = this.round - CLIMB;
      for (length = LONGEST; turn >= wordCount(length); length--) {
        turn += WORDS_PER_LENGTH - wordCount(length);
      }
    }
    this.rack.entry.lookUp(length, this.indexAt(length, turn));
  }

  protected isFinished(): bool {
    return this.misses == MISSES || this.round == WORD_TOTAL;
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

function commonFactor(a: i32, b: i32): i32 {
  return b == 0 ? a : commonFactor(b, a % b);
}

export function marathon(block: usize): Marathon {
  return makeGame<Marathon>(block);
}
