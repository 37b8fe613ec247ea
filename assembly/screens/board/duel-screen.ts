import { Text } from "../../../build/generated/text";
import { pad, secondPad } from "../../console/input";
import { Key } from "../../console/pad";
import { reset } from "../../core/memory";
import { item } from "../../core/texts";
import { Duel, Opponent } from "../../games/duel/duel";
import { Report } from "../../match3/report";
import { card, Shade } from "../../ui/canvas";
import { CENTRED, print } from "../../ui/font";
import { part } from "../../ui/redraw";
import { Opening } from "../play-screen";
import { BoardScreen } from "./board-screen";
import { cursor } from "./cursor";
import { layout } from "./layout";
import { robot } from "./robot";

const CARD_HEIGHT: i32 = 64;

/** The board screen for two sides: it hands the cursor to whoever is to move. */
export class DuelScreen extends BoardScreen {
  /** The side that is shown to be moving. */
  private side: i32;

  private get duel(): Duel {
    return changetype<Duel>(this.game);
  }

  begin(opening: Opening): void {
    reset(robot);
    this.hasSecondPad = this.duel.opponent == Opponent.SecondPad;
    this.side = this.duel.side;
    super.begin(opening);
  }

  wantsToLeave(): bool {
    return super.wantsToLeave() || (this.hasSecondPad && secondPad.has(Key.Clear));
  }

  protected control(): void {
    if (!this.isComputersTurn) this.steer(this.side == 1 && this.hasSecondPad ? secondPad : pad);
    else if (this.isStill) robot.play(this.duel.position, <i32>this.duel.opponent);
  }

  protected isBusy(): bool {
    return this.isComputersTurn || super.isBusy();
  }

  protected show(report: Report): void {
    // What one side entered during its own move must not be played for the other.
    if (this.side != this.duel.side && !this.game.over) {
      this.side = this.duel.side;
      cursor.cancel();
    }
    super.show(report);
  }

  protected title(): Text {
    return this.game.over ? super.title() : item(Text.DUEL_TURNS, this.nameOf(this.side));
  }

  protected keyLabels(): Text {
    if (this.isComputersTurn) return Text.WAITING_KEYS;
    return cursor.selected ? Text.SELECTED_KEYS : Text.NO_HINT_KEYS;
  }

  protected drawPanel(): void {
    if (!part(this.revision, layout.panel)) return;
    for (let side = 0; side < 2; side++) {
      const area = layout.head.strip(side * (CARD_HEIGHT + 4), CARD_HEIGHT);
      const toMove = side == this.side;
      card(area, toMove ? Shade.Ink : Shade.Light, toMove ? Shade.Ink : Shade.Paper);
      const name = item(Text.DUEL_SIDES, this.nameOf(side));
      const text = Text.duelCard(name, this.duel.scoreOf(side), this.duel.movesLeft(side));
      print(text, area, (toMove ? Shade.Paper : Shade.Ink) | CENTRED);
    }
  }

  private get isComputersTurn(): bool {
    return this.side == 1 && this.duel.isAgainstComputer;
  }

  /** Where a side stands in the lists of names: two players, then a person and the computer. */
  private nameOf(side: i32): i32 {
    return this.duel.isAgainstComputer ? 2 + side : side;
  }
}
