import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { pad } from "../../console/input";
import { Key } from "../../console/pad";
import { wrap } from "../../core/numbers";
import { item } from "../../core/texts";
import { box } from "../../ui/box";
import { SCREEN, Shade, window } from "../../ui/canvas";
import { ask, carryOn, YES } from "../../ui/dialog";
import { CENTRED, print } from "../../ui/font";
import { Menu, ROW_HEIGHT } from "../../ui/menu";
import { applyPalette, Preference, preferences } from "../../ui/preferences";
import { fixedPart, part } from "../../ui/redraw";
import { clearPage, drawTitle } from "../../ui/screen";
import { play } from "../../ui/sound";
import { open } from "../../ui/stack";
import { archive } from "../save/archive";
import { choicesOf, loadSettings, storeSettings } from "../save/settings";

/** The row after the preferences. */
const ERASE: i32 = Preference.Count;
const ROWS = box(8, 17, 142, (ERASE + 1) * ROW_HEIGHT);
const CAPTION = box(0, 119, 160, 26);

class Settings extends Menu {
  begin(): void {
    this.labels = Text.SETTINGS_ROWS;
    this.arrangeRows(ERASE + 1, ROWS);
  }

  update(): void {
    if (pad.dx != 0 && !pad.has(Key.Repeat) && this.cursor != ERASE) this.change(pad.dx);
    else super.update();
  }

  draw(): void {
    clearPage();
    if (fixedPart(SCREEN)) {
      drawTitle(Text.SETTINGS, Text.NOTHING);
      window(ROWS.inset(-2, -2));
    }
    const caption = this.cursor;
    if (part(caption, CAPTION))
      print(item(Text.SETTINGS_WHY, caption), CAPTION, Shade.Ink | CENTRED);
    this.drawCells();
  }

  /** The names of all the preferences' values are one list. */
  protected note(row: i32): Text {
    if (row == ERASE) return Text.MORE_ROW;
    let index = preferences[row];
    while (row-- > 0) index += choicesOf(row);
    return item(Text.SETTINGS_VALUES, index);
  }

  protected choose(row: i32): void {
    if (row != ERASE) this.change(1);
    else ask(Text.ERASE, Text.ERASE_WHY, Text.ERASE_ANSWERS, erase);
  }

  private change(step: i32): void {
    const row = this.cursor;
    preferences[row] = wrap(preferences[row] + step, choicesOf(row));
    this.revision++;
    applyPalette();
    storeSettings();
    archive.write();
    play(Tune.CHOOSE);
  }
}

export function erase(answer: i32): void {
  if (answer != YES) return;
  archive.erase();
  loadSettings();
  play(Tune.BLAST);
  ask(Text.ERASED, Text.ERASED_WHY, Text.OK, carryOn);
}

export function openSettings(): void {
  open<Settings>().begin();
}
