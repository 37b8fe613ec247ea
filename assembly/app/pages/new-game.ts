import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { DIGIT_ZERO, SPACE } from "../../core/ascii";
import { ANY_CODE } from "../../core/game";
import { Wording } from "../../screens/play-screen";
import { entry, Keyboard } from "../../ui/keyboard";
import { itemCount } from "../../ui/phrase";
import { play } from "../../ui/sound";
import { close, open } from "../../ui/stack";
import { Trait } from "../mode";
import { session } from "../session";
import { openLevelGrid } from "./level-grid";
import { LogoMenu } from "./logo-menu";

const CODE_DIGITS: i32 = 6;

class CodeEntry extends Keyboard {
  begin(): void {
    this.setUp(Text.FROM_CODE, CODE_DIGITS, DIGIT_ZERO, 10, 4);
    this.prompt = Text.CODE_PROMPT;
  }

  protected confirm(): void {
    let code = 0;
    for (let slot = 0; slot < CODE_DIGITS; slot++) {
      if (entry[slot] != SPACE) code = code * 10 + entry[slot] - DIGIT_ZERO;
    }
    if (code != 0) startWithOptions(code);
    else {
      this.prompt = Text.BAD_CODE;
      play(Tune.WRONG);
    }
  }

  protected leave(): void {
    close();
  }
}

class OptionMenu extends LogoMenu {
  private code: i32;

  begin(code: i32): void {
    this.code = code;
    this.labels = session.mode.options;
    this.setUp(session.mode.text(Wording.Title), itemCount(this.labels));
  }

  protected caption(): Text {
    return session.mode.question;
  }

  protected choose(option: i32): void {
    session.start(this.code, option);
  }
}

function startWithOptions(code: i32): void {
  if (session.mode.options == Text.NOTHING) session.start(code, 0);
  else open<OptionMenu>().begin(code);
}

// These two answer the question whether to replace a saved game. It is replaced only once the new
// one starts, so backing out on the way loses nothing.

export function newGame(yes: i32): void {
  if (!yes) return;
  if (session.mode.has(Trait.Levels)) openLevelGrid();
  else startWithOptions(ANY_CODE);
}

export function newGameFromCode(yes: i32): void {
  if (yes) open<CodeEntry>().begin();
}
