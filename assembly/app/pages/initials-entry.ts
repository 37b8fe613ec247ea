import { Text } from "../../../build/generated/text";
import { mailbox } from "../../console/mailbox";
import { LETTER_A } from "../../core/ascii";
import { GUARD_FRAMES } from "../../ui/dialog";
import { entry, Keyboard } from "../../ui/keyboard";
import { open } from "../../ui/stack";
import { archive } from "../save/archive";
import { storeResume, unsignedRank } from "../save/resume";
import { INITIALS, scoreRow, signScore, TABLE_ROWS, UNRANKED } from "../save/scores";
import { lastInitials, storeSettings } from "../save/settings";
import { session } from "../session";
import { openHighScores } from "./high-scores";

/** The score is in its table already, under the last initials; this signs it anew, and any there that have none. */
export class InitialsEntry extends Keyboard {
  private rank: i32;

  begin(): void {
    this.rank = unsignedRank(session.mode);
    this.setUp(Text.HIGH_SCORE, INITIALS, LETTER_A, 26, 7);
    this.prompt = mailbox.hasKeyboard ? Text.TYPE_INITIALS : Text.INITIALS_PROMPT;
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
    const table = session.mode.scoreTag;
    for (let rank = 0; rank < TABLE_ROWS; rank++) {
      if (rank == this.rank || scoreRow(table, rank).lacksName)
        signScore(table, rank, entry.address);
    }
    storeResume(session.mode, UNRANKED);
    archive.write();
    this.leave();
  }

  protected leave(): void {
    const rank = this.rank;
    session.leave();
    openHighScores(session.mode, rank);
  }
}

export function openInitialsEntry(): void {
  open<InitialsEntry>().begin();
}
