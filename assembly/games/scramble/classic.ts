import { CLASSIC_COUNT, CLASSIC_WORDS } from "../../../build/generated/words";
import { codec } from "../../core/codec";
import { fresh } from "../../core/memory";
import { lookUp } from "./dictionary";
import { Scramble } from "./scramble";

/** The five fruits, in order. */
export class Classic extends Scramble {
  transfer(): void {
    super.transfer();
    this.round = codec.u8(this.round, CLASSIC_COUNT - 1);
    this.transferRound();
  }

  protected lookUpWord(): i32 {
    // Two 16-bit numbers a word: its length, and its index among the words of that length.
    const entry = CLASSIC_WORDS + (this.round << 2);
    const length = <i32>load<u16>(entry);
    lookUp(length, load<u16>(entry, 2));
    return length;
  }

  protected isFinished(): bool {
    return this.round == CLASSIC_COUNT;
  }
}

export function classic(): Classic {
  return fresh<Classic>();
}
