import { Text } from "../../../build/generated/text";
import { Opening } from "../../screens/play-screen";
import { Box } from "../../ui/box";
import { Shade } from "../../ui/canvas";
import { YES } from "../../ui/dialog";
import { printMark } from "../../ui/font";
import { Grid } from "../../ui/grid";
import { top } from "../../ui/stack";
import { savedNumber } from "../save/games";
import { freshCode } from "../save/settings";
import { session } from "../session";
import { askToReplace } from "./mode-menu";

const COLUMNS: i32 = 10;

/** A mode's levels, to choose one from. */
export abstract class LevelGrid extends Grid {
  /** The level whose game is saved, counted from 0, or -1. */
  private underWay: i32;

  /** The highlight starts on the level under way, or else on the `next` one. */
  protected setUp(firstCell: Box, next: i32): void {
    this.beWary();
    this.arrange(session.mode.levels, COLUMNS, firstCell);
    this.underWay = savedNumber(session.mode) - 1;
    this.cursor = this.underWay >= 0 ? this.underWay : next;
  }

  protected choose(index: i32): void {
    if (index == this.underWay) session.resume(Opening.Continued);
    else {
      askToReplace((answer: i32): void => {
        if (answer == YES) startLevel(changetype<Grid>(top()).cursor + 1);
      });
    }
  }

  /** Returns false, and draws nothing, for any level but the one under way. */
  protected markIfUnderWay(index: i32, face: Box, shade: Shade): bool {
    if (index == this.underWay) printMark(Text.MORE_ROW, 0, face.x + 5, face.y + 10, shade);
    return index == this.underWay;
  }
}

/** A level that is dealt gets a fresh deal. */
export function startLevel(level: i32): void {
  session.start(level, freshCode(session.pressTiming), 0);
}
