import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { mailbox, Wants } from "../../console/mailbox";
import { LETTER_A } from "../../core/ascii";
import { ask, GUARD_FRAMES } from "../../ui/dialog";
import { entry, Keyboard } from "../../ui/keyboard";
import { item } from "../../ui/phrase";
import { play } from "../../ui/sound";
import { open } from "../../ui/stack";
import { archive } from "../save/archive";
import { INITIALS, signScore, UNRANKED } from "../save/scores";
import { lastInitials, storeSettings } from "../save/settings";
import { session } from "../session";
import { openHighScores } from "./high-scores";

const enum Answer {
  PlayAgain,
  Menu,
}

/** The score is in its table already, under the last initials; this only signs it anew. */
class InitialsEntry extends Keyboard {
  begin(): void {
    this.setUp(Text.HIGH_SCORE, INITIALS, LETTER_A, 26, 7);
    this.prompt = mailbox.hasKeyboard ? Text.TYPE_INITIALS : Text.INITIALS_PROMPT;
    this.wants = Wants.Initials;
    this.keys = Text.INITIALS_KEYS;
    this.ignoresInputUntil = GUARD_FRAMES;
    if (load<u8>(lastInitials()) == 0) return;
    memory.copy(entry.address, lastInitials(), INITIALS);
    this.isOffer = true;
    this.cursor = this.count - 1;
  }

  protected confirm(): void {
    if (this.isEmpty) {
      this.refuse(Text.NO_LETTER);
      return;
    }
    memory.copy(lastInitials(), entry.address, INITIALS);
    storeSettings();
    signScore(session.mode.scoreTag, session.rank, entry.address);
    archive.write();
    this.leave();
  }

  protected leave(): void {
    session.leave();
    openHighScores(session.mode, session.rank);
  }
}

/** Sums up the game that has just ended. */
export function showResults(): void {
  const mode = session.mode;
  const game = session.screen.game;
  const ranked = session.rank != UNRANKED;
  const summary = game.summary(Text.rankAndCode(item(Text.RANKS, session.rank), game.code));
  play(ranked || game.isWon() ? Tune.FANFARE : Tune.END);
  const heading = item(mode.headlines, game.outcome());
  const answers = ranked ? Text.SIGN_SCORE : mode.afterwards;
  const dialog = ask(heading, summary, answers, goOn);
  dialog.ignoresInputUntil = GUARD_FRAMES;
  dialog.cancel = Answer.Menu;
}

function goOn(answer: i32): void {
  const game = session.screen.game;
  if (session.rank != UNRANKED) open<InitialsEntry>().begin();
  else if (answer == Answer.Menu) session.leave();
  else session.start(game.nextCode(), game.nextOption());
}
