import { Text } from "../../../build/generated/text";
import { anyPress, pad, pointer } from "../../console/input";
import { Gesture } from "../../console/pointer";
import { item, itemCount } from "../../core/texts";
import { Wording } from "../../screens/play-screen";
import { Menu } from "../../ui/menu";
import { open } from "../../ui/stack";
import { Family, Mode, ModeList, modesOf } from "../mode";
import { archive } from "../save/archive";
import { hasSavedGame } from "../save/games";
import { lastMode } from "../save/resume";
import { UNRANKED } from "../save/scores";
import { openDemo } from "./demo";
import { openHelp } from "./help";
import { openHighScores } from "./high-scores";
import { LogoMenu } from "./logo-menu";
import { openModeMenu } from "./mode-menu";
import { openSettings } from "./settings";

const DEMO_AFTER_FRAMES: i32 = 20 * 60;

// The rows after the games.
const SCORES_ROW: i32 = Family.Count;
const SETTINGS_ROW: i32 = SCORES_ROW + 1;
const HELP_ROW: i32 = SETTINGS_ROW + 1;

export class Home extends LogoMenu {
  begin(): void {
    this.labels = Text.HOME_ROWS;
    this.setUp(Family.Swapper, Text.HOME, itemCount(Text.HOME_ROWS));
    this.keys = Text.HOME_KEYS;
  }

  update(): void {
    if (anyPress() || pad.held != 0 || pointer.gesture != Gesture.None) this.age = 0;
    if (this.age >= DEMO_AFTER_FRAMES) openDemo();
    else super.update();
  }

  protected caption(): Text {
    return item(Text.HOME_CAPTIONS, this.cursor);
  }

  protected note(row: i32): Text {
    if (row >= Family.Count) return Text.NOTHING;
    const modes = modesOf(row);
    for (let index = 0; index < modes.count; index++) {
      if (archive.has(modes.at(index).tag)) return Text.SAVED_ROW;
    }
    return Text.MORE_ROW;
  }

  protected choose(row: i32): void {
    if (row == SCORES_ROW) openHighScores(lastMode(), UNRANKED);
    else if (row == SETTINGS_ROW) openSettings();
    else if (row == HELP_ROW) openHelp(Text.GENERAL_HELP, Text.CREDITS);
    else if (modesOf(row).count == 1) openModeMenu(modesOf(row).at(0));
    else open<FamilyMenu>().begin(row);
  }

  protected back(): void {
    // A cart can't quit.
  }
}

/** The modes of one game. */
class FamilyMenu extends LogoMenu {
  private modes: ModeList;

  begin(family: Family): void {
    this.modes = modesOf(family);
    this.setUp(family, item(Text.HOME_ROWS, family), this.modes.count);
  }

  protected caption(): Text {
    return this.modes.at(this.cursor).text(Wording.Blurb);
  }

  protected label(row: i32): Text {
    return this.modes.at(row).text(Wording.Name);
  }

  protected note(row: i32): Text {
    return hasSavedGame(this.modes.at(row)) ? Text.SAVED_ROW : Text.MORE_ROW;
  }

  protected choose(row: i32): void {
    openModeMenu(this.modes.at(row));
  }
}

export function openHome(): Menu {
  const home = open<Home>();
  home.begin();
  return home;
}

/** From the home screen, opens the menus that lead to a mode, as if the player had. */
export function openMenusTo(home: Menu, mode: Mode): void {
  const modes = modesOf(mode.family);
  home.cursor = mode.family;
  if (modes.count > 1) {
    const menu = open<FamilyMenu>();
    menu.begin(mode.family);
    menu.cursor = modes.indexOf(mode);
  }
  openModeMenu(mode);
}
