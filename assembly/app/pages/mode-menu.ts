import { Text } from "../../../build/generated/text";
import { Opening, Wording } from "../../screens/play-screen";
import { ask } from "../../ui/dialog";
import { item } from "../../ui/phrase";
import { open } from "../../ui/stack";
import { Mode, Trait } from "../mode";
import { archive } from "../save/archive";
import { describeSaved } from "../save/games";
import { session } from "../session";
import { openHelp } from "./help";
import { LogoMenu } from "./logo-menu";
import { newGame, newGameFromCode } from "./new-game";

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
    if (session.mode.has(Trait.Levels)) offered &= ~(1 << Action.FromCode);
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
      ask(Text.END_GAME, Text.END_GAME_WHY, Text.END_GAME_ANSWERS, (yes: i32): void => {
        if (yes) session.resign();
      });
    } else {
      const proceed = action == Action.NewGame ? newGame : newGameFromCode;
      if (isSaved()) ask(Text.REPLACE, Text.REPLACE_WHY, Text.REPLACE_ANSWERS, proceed);
      else proceed(1);
    }
  }

  private actionAt(row: i32): Action {
    let offered = this.offered;
    while (row-- > 0) offered &= offered - 1;
    return ctz(offered);
  }
}

function isSaved(): bool {
  return archive.has(session.mode.tag);
}

export function openModeMenu(mode: Mode): void {
  session.mode = mode;
  open<ModeMenu>().uncover();
}
