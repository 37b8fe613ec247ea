import { Text } from "../../../build/generated/text";
import { ANY_CODE } from "../../core/game";
import { item } from "../../core/texts";
import { GAME_IN_PLAY, Opening, Wording } from "../../screens/play-screen";
import { ask, YES } from "../../ui/dialog";
import { open } from "../../ui/stack";
import { Mode } from "../mode";
import { archive } from "../save/archive";
import { describeSaved, hasSavedGame, loadGame } from "../save/games";
import { unsignedRank } from "../save/resume";
import { UNRANKED } from "../save/scores";
import { Tag } from "../save/tags";
import { session } from "../session";
import { openCodeEntry } from "./code-entry";
import { openHelp } from "./help";
import { openInitialsEntry } from "./initials-entry";
import { LogoMenu } from "./logo-menu";

export const enum Action {
  Continue,
  NewGame,
  FromCode,
  EndGame,
  Sign,
  Help,
  Count,
}

/** A mode's own menu, which is also its pause. */
export class ModeMenu extends LogoMenu {
  /** A bit for each action on offer. */
  private offered: i32;

  /** The rows depend on whether a game is saved, which play changes. */
  uncover(): void {
    let offered = (1 << Action.Count) - 1;
    if (!isSaved()) offered &= ~((1 << Action.Continue) | (1 << Action.EndGame));
    if (!session.mode.takesCodes) offered &= ~(1 << Action.FromCode);
    if (unsignedRank(session.mode) == UNRANKED) offered &= ~(1 << Action.Sign);
    this.offered = offered;
    this.cursor = 0;
    this.setUp(session.mode.family, session.mode.text(Wording.Title), popcnt(offered));
    this.isOnTheWay = !isSaved();
  }

  protected corner(): Text {
    if (!isSaved()) return Text.NOTHING;
    return archive.isSaving ? Text.SAVED_CORNER : Text.PAUSED_CORNER;
  }

  protected caption(): Text {
    return isSaved() ? describeSaved(session.mode) : session.mode.text(Wording.Blurb);
  }

  protected label(row: i32): Text {
    const action = this.actionAt(row);
    if (action == Action.NewGame) return session.mode.newGameLabel;
    return item(Text.MODE_ROWS, action);
  }

  protected choose(row: i32): void {
    const action = this.actionAt(row);
    if (action == Action.Continue) session.resume(Opening.Continued);
    else if (action == Action.Help) openHelp(session.mode.help, session.mode.controls);
    else if (action == Action.Sign) openInitialsEntry();
    else if (action == Action.EndGame) askToEnd();
    else if (session.mode.levels > 0) newGame(YES);
    else askToReplace(action == Action.NewGame ? newGame : newGameFromCode);
  }

  private actionAt(row: i32): Action {
    let offered = this.offered;
    while (row-- > 0) offered &= offered - 1;
    return ctz(offered);
  }
}

/** With nothing to lose, the answer is yes. */
export function askToReplace(then: (answer: i32) => void): void {
  const mode = session.mode;
  if (!archive.has(mode.tag) || !loadGame(mode, GAME_IN_PLAY).isUnderWay()) then(YES);
  else {
    const why = keepsScores() ? Text.REPLACE_WHY : Text.REPLACE_UNSCORED_WHY;
    ask(Text.NEW_GAME, aboutSaved(why), Text.REPLACE_ANSWERS, then);
  }
}

function askToEnd(): void {
  let why = keepsScores() ? Text.END_GAME_WHY : Text.GIVE_UP_WHY;
  if (session.mode.locksLevels) why = Text.END_STAGE_WHY;
  ask(Text.END_GAME, aboutSaved(why), Text.END_GAME_ANSWERS, (answer: i32): void => {
    if (answer == YES && session.resign()) session.mode.showResults();
  });
}

function aboutSaved(question: Text): Text {
  return Text.aboutSaved(
    session.savedMode.text(Wording.Title),
    describeSaved(session.mode),
    question,
  );
}

// These answer the question whether to replace a saved game. It is replaced only once the new
// one starts, so backing out on the way loses nothing.

function newGame(answer: i32): void {
  if (answer == YES) session.mode.start(ANY_CODE);
}

function newGameFromCode(answer: i32): void {
  if (answer == YES) openCodeEntry();
}

function keepsScores(): bool {
  return session.savedMode.scoreTag != Tag.None;
}

function isSaved(): bool {
  return hasSavedGame(session.mode);
}

export function openModeMenu(mode: Mode): void {
  const menu = open<ModeMenu>();
  session.mode = mode;
  session.menu = menu;
  menu.uncover();
}
