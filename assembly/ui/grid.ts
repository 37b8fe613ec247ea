import { Text } from "../../build/generated/text";
import { Tune } from "../../build/generated/tunes";
import { DOUBLE_PRESS_FRAMES, pad, pointer } from "../console/input";
import { Key } from "../console/pad";
import { Gesture } from "../console/pointer";
import { wrap } from "../core/numbers";
import { tellButton, tellNoButton } from "../core/observed";
import { Box } from "./box";
import { clip } from "./canvas";
import { part, watch } from "./redraw";
import { Screen } from "./screen";
import { play } from "./sound";
import { close } from "./stack";
import { isClicked, isPointedAt, isPushed } from "./touch";

/** A screen of buttons in rows and columns, one of them highlighted. */
export abstract class Grid extends Screen {
  cursor: i32;
  protected count: i32;
  /** Counts changes to what the buttons say. */
  protected revision: i32;
  private waryUntil: i32;
  private columns: i32;
  private firstCell: Box;

  protected arrange(count: i32, columns: i32, firstCell: Box): void {
    this.count = count;
    this.columns = columns;
    this.firstCell = firstCell;
    this.keys = Text.MENU_KEYS;
  }

  update(): void {
    const before = this.cursor;
    if (pad.pressed != 0) {
      const sideways = this.columns > 1 ? pad.dx : 0;
      this.cursor = wrap(before + sideways + pad.dy * this.columns, this.count);
    }
    if (this.cursor != before) this.waryUntil = 0;
    let chosen = pad.has(Key.Second) && this.age >= this.waryUntil;
    if (pointer.gesture != Gesture.None && pointer.gesture != Gesture.Hold) {
      for (let index = 0; index < this.count; index++) {
        const cell = this.cellBox(index);
        if (isClicked(cell)) chosen = true;
        if (pointer.gesture == Gesture.Hover ? isPointedAt(cell) : isPushed(cell)) {
          this.cursor = index;
        }
      }
    }
    if (chosen) {
      play(Tune.CHOOSE);
      this.revision++;
      this.choose(this.cursor);
    } else if (pad.has(Key.Apps | Key.Clear)) {
      play(Tune.BACK);
      this.revision++;
      this.back();
    } else if (this.cursor != before) play(Tune.STEP);
  }

  /** Makes 2nd wait until it can't be the rest of a double press, or the highlight has moved. */
  protected beWary(): void {
    this.isOnTheWay = false;
    this.waryUntil = this.age + DOUBLE_PRESS_FRAMES + 1;
  }

  protected cellBox(index: i32): Box {
    const first = this.firstCell;
    return first.moved((index % this.columns) * first.width, (index / this.columns) * first.height);
  }

  protected drawCells(): void {
    // The highlight is watched by itself, so that moving it repaints only two cells.
    watch(i32(pointer.isDown), this.cellBox(this.cursor));
    const area = this.firstCell.union(this.cellBox(this.count - 1));
    if (!part(this.revision, area)) return;
    for (let index = 0; index < this.count; index++) {
      const cell = this.cellBox(index);
      tellButton(cell, index == this.cursor);
      if (clip.shows(cell)) this.drawCell(index, cell, index == this.cursor);
    }
    tellNoButton();
  }

  protected back(): void {
    close();
  }

  protected abstract choose(index: i32): void;

  protected abstract drawCell(index: i32, cell: Box, highlighted: bool): void;
}
