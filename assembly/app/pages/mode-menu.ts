import { Text } from "../../../build/generated/text";
import { ANY_CODE } from "../../core/game";
import { Opening, Wording } from "../../screens/play-screen";
import { ask, YES } from "../../ui/dialog";
import { item } from "../../ui/phrase";
import { open } from "../../ui/stack";
import { Mode } from "../mode";
import { archive } from "../save/archive";
import { describeSaved } from "../save/games";
import { session } from "../session";
import { openCodeEntry } from "./code-entry";
import { openHelp } from "./help";
import { LogoMenu } from "./logo-menu";

const enum Action {
  Continue,
  NewGame,
  FromCode,
  EndGame,
  Help,
  Count,
}

/** A mode's own menu, which is also its pause. */
class ModeMenu extends LogoMenu {
  /** A bit for each action on offer. */
  private offered: i32;

  /** The rows depend on whether a game is saved, which play changes. */
  uncover(): void {
    let offered = (1 << Action.Count) - 1;
    if (!isSaved()) offered &= ~((1 << Action.Continue) | (1 << Action.EndGame));
    if (!session.mode.takesCodes) offered &= ~(1 << Action.FromCode);
    this.offered = offered;
    this.cursor = 0;
    this.setUp(session.mode.text(Wording.Title), popcnt(offered));
  }

  protected corner(): Text {
    if (!isSaved()) return Text.NOTHING;
    return archive.isSaving ? Text.SAVED_CORNER : Text.PAUSED_CORNER;
  }

  protected caption(): Text {
    return isSaved() ? describeSaved(session.mode) : session.mode.text(Wording.Blurb);
  }

  protected label(row: i32): Text {
    return item(Text.MODE_ROWS, this.actionAt(row));
  }

  protected choose(row: i32): void {
    const action = this.actionAt(row);
    if (action == Action.Continue) session.resume(Opening.Continued);
    else if (action == Action.Help) openHelp(session.mode.help);
    else if (action == Action.EndGame) {
      ask(Text.END_GAME, Text.END_GAME_WHY, Text.END_GAME_ANSWERS, (answer: i32): void => {
        if (answer == YES) session.resign();
      });
    } else askToReplace(action == Action.NewGame ? newGame : newGameFromCode);
  }

  private actionAt(row: i32): Action {
    let offered = this.offered;
    while (row-- > 0) offered &= offered - 1;
    return ctz(offered);
  }
}

/** With no saved game in the way, the answer is yes. */
export function askToReplace(then: (answer: i32) => void): void {
  if (isSaved()) ask(Text.REPLACE, Text.REPLACE_WHY, Text.REPLACE_ANSWERS, then);
  else then(YES);
}

// These two answer the question whether to replace a saved game. It is replaced only once the new
// one starts, so backing out on the way loses nothing.

function newGame(answer: i32): void {
  if (answer == YES) session.mode.start(ANY_CODE);
}

function newGameFromCode(answer: i32): void {
  if (answer == YES) openCodeEntry();
}

function isSaved(): bool {
  return archive.has(session.mode.tag);
}

export function openModeMenu(mode: Mode): void {
  session.mode = mode;
  open<ModeMenu>().uncover();
}
