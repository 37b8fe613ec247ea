import { Text } from "../../../build/generated/text";
import { CLASSIC_COUNT, CLASSIC_WORDS } from "../../../build/generated/words";
import { codec } from "../../core/codec";
import { makeGame } from "../../core/game";
import { Scramble } from "./scramble";

/** The five fruits, in order. */
export class Classic extends Scramble {
  welcome(canType: bool): Text {
    return Text.classicWelcome(canType ? Text.TYPE_OR_PICK : Text.PICK_ONLY);
  }

  status(): Text {
    return Text.wordOf(this.round + 1, CLASSIC_COUNT, this.worth);
  }

  protected transferRest(): void {
    this.round = codec.u8(this.round, CLASSIC_COUNT - 1);
    this.transferRound();
  }

  protected lookUpWord(): void {
    // Two 16-bit numbers a word: its length, and its index among the words of that length.
    const fruit = CLASSIC_WORDS + this.round * 4;
    this.rack.entry.lookUp(load<u16>(fruit), load<u16>(fruit, 2));
  }

  protected isFinished(): bool {
    return this.round == CLASSIC_COUNT;
  }
}

export function classic(block: usize): Classic {
  return makeGame<Classic>(block);
}
