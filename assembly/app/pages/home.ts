import { Text } from "../../../build/generated/text";
import { pad, pointer } from "../../console/input";
import { Gesture } from "../../console/pointer";
import { Wording } from "../../screens/play-screen";
import { item, itemCount } from "../../ui/phrase";
import { open, top } from "../../ui/stack";
import { Family, Mode, modes } from "../mode";
import { archive } from "../save/archive";
import { openDemo } from "./demo";
import { openHelp } from "./help";
import { openHighScores } from "./high-scores";
import { LogoMenu } from "./logo-menu";
import { openModeMenu } from "./mode-menu";
import { openSettings } from "./settings";

const DEMO_AFTER_FRAMES: i32 = 20 * 60;

/** The rows after the games. */
const enum Row {
  HighScores,
  Settings,
  Help,
}

class Home extends LogoMenu {
  begin(): void {
    this.labels = Text.HOME_ROWS;
    this.setUp(Text.HOME, itemCount(Text.HOME_ROWS));
    this.keys = Text.HOME_KEYS;
  }

  update(): void {
    if (pad.held != 0 || pointer.gesture != Gesture.None) this.age = 0;
    if (this.age >= DEMO_AFTER_FRAMES) openDemo();
    else super.update();
  }

  protected caption(): Text {
    return item(Text.HOME_CAPTIONS, this.cursor);
  }

  protected note(row: i32): Text {
    if (row >= Family.Count) return Text.NOTHING;
    for (let index = 0; index < modes.count; index++) {
      const mode = modes.at(index);
      if (mode.family == row && archive.has(mode.tag)) return Text.SAVED_ROW;
    }
    return Text.MORE_ROW;
  }

  protected choose(row: i32): void {
    const other = row - Family.Count;
    if (other == Row.HighScores) openHighScores(null, 0);
    else if (other == Row.Settings) openSettings();
    else if (other == Row.Help) openHelp(Text.GENERAL_HELP);
    else open<FamilyMenu>().begin(row);
  }

  protected back(): void {
    // A cart can't quit.
  }
}

/** The modes of one game. */
class FamilyMenu extends LogoMenu {
  private family: Family;

  begin(family: Family): void {
    this.family = family;
    let count = 0;
    while (modes.inFamily(family, count)) count++;
    this.setUp(item(Text.HOME_ROWS, family), count);
  }

  modeAt(row: i32): Mode {
    return changetype<Mode>(modes.inFamily(this.family, row));
  }

  protected caption(): Text {
    return this.modeAt(this.cursor).text(Wording.Blurb);
  }

  protected label(row: i32): Text {
    return this.modeAt(row).text(Wording.Name);
  }

  protected note(row: i32): Text {
    return archive.has(this.modeAt(row).tag) ? Text.SAVED_ROW : Text.MORE_ROW;
  }

  protected choose(row: i32): void {
    openModeMenu(this.modeAt(row));
  }
}

export function openHome(): void {
  open<Home>().begin();
}

/** From the home screen, opens the menus that lead to a mode, as if the player had. */
export function openMenusTo(mode: Mode): void {
  changetype<Home>(top()).cursor = mode.family;
  const menu = open<FamilyMenu>();
  menu.begin(mode.family);
  while (menu.modeAt(menu.cursor) != mode) menu.cursor++;
  openModeMenu(mode);
}
