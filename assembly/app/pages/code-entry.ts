import { Text } from "../../../build/generated/text";
import { mailbox } from "../../console/mailbox";
import { DIGIT_ZERO, SPACE } from "../../core/ascii";
import { entry, Keyboard } from "../../ui/keyboard";
import { close, open } from "../../ui/stack";
import { session } from "../session";

const CODE_DIGITS: i32 = 6;

export class CodeEntry extends Keyboard {
  begin(): void {
    this.setUp(Text.FROM_CODE, CODE_DIGITS, DIGIT_ZERO, 10, 4);
    this.prompt = mailbox.hasKeyboard ? Text.TYPE_CODE : Text.CODE_PROMPT;
  }

  protected confirm(): void {
    let code = 0;
    for (let slot = 0; slot < CODE_DIGITS; slot++) {
      if (entry[slot] != SPACE) code = code * 10 + entry[slot] - DIGIT_ZERO;
    }
    if (code == 0) this.refuse(Text.BAD_CODE);
    else session.mode.start(code);
  }

  protected back(): void {
    if (this.isEmpty) close();
    else super.back();
  }

  protected leave(): void {
    close();
  }
}

export function openCodeEntry(): void {
  open<CodeEntry>().begin();
}
