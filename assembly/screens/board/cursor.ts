import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { pointer } from "../../console/input";
import { Key, Pad } from "../../console/pad";
import { Gesture } from "../../console/pointer";
import { single } from "../../core/memory";
import { isIndex, wrap } from "../../core/numbers";
import { Board } from "../../match3/board";
import { cellAt, columnOf, NO_CELL, rowOf, swapBetween } from "../../match3/cell";
import { EMPTY, isRooted } from "../../match3/piece";
import { play } from "../../ui/sound";
import { banner } from "./banner";
import { driver, shownPosition } from "./in-play";
import { layout } from "./layout";

/** Turns pad and pointer into swaps. */
@unmanaged
class Cursor {
  /** `NO_CELL` while the cursor is off the board. */
  cell: i32;
  selected: bool;
  /** Frames since a piece was last selected or let go. */
  age: i32;
  /** It is put away while the player uses the pointer. */
  isHidden: bool;
  private dragging: bool;
  /** Whether the press under way landed on a piece that was already selected. */
  private pressedAgain: bool;

  private get board(): Board {
    return shownPosition().board;
  }

  begin(): void {
    this.cell = cellAt(3, 3);
    this.isHidden = false;
    this.cancel();
  }

  /** Drops the selection, and any swap that is waiting. */
  cancel(): void {
    this.selected = false;
    this.dragging = false;
    driver.waiting.clear();
  }

  putAway(): void {
    this.cancel();
    this.isHidden = true;
  }

  followPad(pad: Pad): void {
    if (pad.pressed != Key.Apps) this.isHidden = false;
    if (pad.has(Key.Second)) this.select(!this.selected);
    else if (pad.has(Key.Apps | Key.Back) && this.selected) {
      this.select(false);
      // The same key now sells a hint.
      pointer.mute();
    }
    if (!this.selected) this.step(pad.dx, pad.dy);
    else if (!pad.has(Key.Repeat)) this.push(pad.dx, pad.dy);
  }

  followPointer(): void {
    const cell = layout.cellUnder(pointer.x, pointer.y);
    if (pointer.gesture == Gesture.Press) this.press(cell);
    else if (!this.dragging || !this.selected) return;
    else if (cell == this.cell || !pointer.isDragged) {
      if (pointer.gesture == Gesture.Release && this.pressedAgain) this.select(false);
    } else if (cell == NO_CELL) this.select(false);
    else {
      const dx = pointer.x - pointer.pressX;
      const dy = pointer.y - pointer.pressY;
      if (abs(dx) >= abs(dy)) this.push(dx > 0 ? 1 : -1, 0);
      else this.push(0, dy > 0 ? 1 : -1);
    }
  }

  /** A swap slid back, and so does the cursor, unless it has gone on to something else. */
  followBack(from: i32, to: i32): void {
    if (this.cell == to && !this.selected) this.cell = from;
  }

  step(dx: i32, dy: i32): void {
    if ((dx | dy) == 0) return;
    const column = wrap(columnOf(this.cell) + dx, this.board.width);
    this.cell = cellAt(column, wrap(rowOf(this.cell) + dy, this.board.height));
    play(Tune.STEP);
  }

  select(selected: bool): void {
    this.selected = selected && this.board[this.cell] != EMPTY;
    this.age = 0;
    play(this.selected ? Tune.CHOOSE : Tune.BACK);
  }

  /** Asks to swap the selected piece with its neighbour. The cursor goes with the piece. */
  swapWith(cell: i32): void {
    this.selected = false;
    if (isRooted(this.board[cell]) || isRooted(this.board[this.cell])) {
      banner.refuse(Text.PIECE_IS_ROOTED);
      return;
    }
    play(Tune.STEP);
    if (!driver.waiting.add(this.cell, cell)) banner.refuse(Text.QUEUE_FULL);
    this.cell = cell;
  }

  private push(dx: i32, dy: i32): void {
    const column = columnOf(this.cell) + dx;
    const row = rowOf(this.cell) + dy;
    const onBoard = isIndex(column, this.board.width) && isIndex(row, this.board.height);
    if ((dx | dy) != 0 && onBoard) this.swapWith(cellAt(column, row));
  }

  private press(cell: i32): void {
    this.dragging = cell != NO_CELL;
    if (cell == NO_CELL) return;
    this.isHidden = true;
    this.pressedAgain = this.selected && cell == this.cell;
    const isNeighbour = swapBetween(this.cell, cell) != NO_CELL;
    if (this.selected && isNeighbour && !pointer.isRepeat) this.swapWith(cell);
    else {
      this.cell = cell;
      this.select(true);
    }
  }
}

export const cursor = single<Cursor>();
