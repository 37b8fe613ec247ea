import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { pad, pointer } from "../../console/input";
import { Key } from "../../console/pad";
import { isIndex, wrap } from "../../core/numbers";
import { tellButton, tellNoButton } from "../../core/observed";
import { item } from "../../core/texts";
import { SIDE } from "../../games/puzzles/levels";
import { cellAt, columnOf, NO_CELL, rowOf } from "../../match3/cell";
import { Box } from "../../ui/box";
import { card, Shade } from "../../ui/canvas";
import { CENTRED, print } from "../../ui/font";
import { part } from "../../ui/redraw";
import { play } from "../../ui/sound";
import { isClicked, isPushed } from "../../ui/touch";
import { Opening } from "../play-screen";
import { ADVICE_FRAMES, banner, UNTIL_HIDDEN } from "./banner";
import { BoardScreen } from "./board-screen";
import { cursor } from "./cursor";
import { driver } from "./in-play";
import { layout } from "./layout";

export const enum Button {
  Hint,
  Undo,
  Restart,
  Count,
}

const BUTTON_PITCH: i32 = 20;

/** The board screen with undo on APPS, and buttons that are a further column for the cursor. */
export class PuzzleScreen extends BoardScreen {
  /** The button that the cursor is on, while it is off the board. */
  private button: Button;
  private row: i32;
  private waiting: Button;
  private waitingUses: i32;

  begin(opening: Opening): void {
    super.begin(opening);
    cursor.cell = cellAt(3, SIDE - 1);
  }

  isResting(): bool {
    return super.isResting() && !this.hasTakeBackWaiting;
  }

  hurry(): void {
    super.hurry();
    if (driver.isIdle && this.hasTakeBackWaiting) this.actOnWaiting();
  }

  protected control(): void {
    for (let button = 0; button < Button.Count; button++) {
      if (isClicked(buttonBox(button))) this.use(button);
    }
    if (pad.has(Key.Apps) && !cursor.selected) this.use(Button.Undo);
    else if (cursor.cell == NO_CELL && pad.pressed != 0) this.steerAmongButtons();
    else if (this.leavesBoard) {
      play(Tune.STEP);
      this.row = rowOf(cursor.cell);
      cursor.cell = NO_CELL;
    } else this.steer(pad);
    if (this.waitingUses > 0 && this.isStill) this.actOnWaiting();
    else if (driver.machine.isThinking && pad.pressed == 0) this.giveHint();
  }

  protected isBusy(): bool {
    return driver.machine.isThinking || this.waitingUses > 0 || super.isBusy();
  }

  protected keyLabels(): Text {
    return cursor.selected ? Text.SELECTED_KEYS : Text.PUZZLE_KEYS;
  }

  protected drawPanel(): void {
    super.drawPanel();
    let lit = cursor.cell == NO_CELL ? this.button : -1;
    for (let button = 0; button < Button.Count; button++) {
      if (pointer.isDown && isPushed(buttonBox(button))) lit = button;
    }
    if (!part(lit, layout.panel)) return;
    for (let button = 0; button < Button.Count; button++) {
      const area = buttonBox(button);
      const shade = button == lit ? Shade.Paper : Shade.Ink;
      card(area, Shade.Ink, button == lit ? Shade.Ink : Shade.Light);
      tellButton(area, button == lit);
      print(item(Text.PUZZLE_BUTTONS, button), area, shade | CENTRED);
    }
    tellNoButton();
  }

  /** A hint that waits is of no use to a player who is leaving, and would cost a star. */
  private get hasTakeBackWaiting(): bool {
    return this.waitingUses > 0 && this.waiting != Button.Hint;
  }

  private get leavesBoard(): bool {
    if (pad.pressed == 0 || cursor.selected || pad.has(Key.Second)) return false;
    return !isIndex(columnOf(cursor.cell) + pad.dx, SIDE);
  }

  private steerAmongButtons(): void {
    if (pad.has(Key.Second)) this.use(this.button);
    else if ((pad.dx | pad.dy) != 0) play(Tune.STEP);
    this.button = wrap(this.button + pad.dy, Button.Count);
    if (pad.dx != 0) cursor.cell = cellAt(pad.dx > 0 ? 0 : SIDE - 1, this.row);
  }

  /** A button acts once the board is at rest. Undos add up meanwhile. */
  use(button: Button): void {
    cursor.cancel();
    this.waitingUses = button == Button.Undo && this.waiting == button ? this.waitingUses + 1 : 1;
    this.waiting = button;
  }

  private actOnWaiting(): void {
    const machine = driver.machine;
    const button = this.waiting;
    this.waitingUses--;
    if (button == Button.Hint) {
      machine.stopThinking();
      banner.show(Text.THINKING, UNTIL_HIDDEN);
      this.giveHint();
    } else if (machine.takeBack(button == Button.Restart)) {
      banner.show(Text.STARTED_OVER, button == Button.Restart ? ADVICE_FRAMES : 0);
      this.show(machine.report);
    } else banner.refuse(Text.NOT_NOW);
  }
}

function buttonBox(button: Button): Box {
  return layout.head.strip(74 + button * BUTTON_PITCH, BUTTON_PITCH - 2);
}
