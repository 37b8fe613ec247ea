import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { pad, pointer } from "../../console/input";
import { Key } from "../../console/pad";
import { single } from "../../core/memory";
import { item } from "../../core/texts";
import { rowOf } from "../../match3/cell";
import { Box, NOWHERE } from "../../ui/box";
import { card, outline, Shade } from "../../ui/canvas";
import { CENTRED, print } from "../../ui/font";
import { part } from "../../ui/redraw";
import { play } from "../../ui/sound";
import { isClicked, isPushed } from "../../ui/touch";
import { cursor } from "./cursor";
import { layout } from "./layout";

export const enum Lesson {
  None,
  Select,
  Swap,
  Hint,
  Clear,
}

const WIDTH: i32 = 94;
const HEIGHT: i32 = 38;
const SKIP_HEIGHT: i32 = 11;

/** The prompts of a player's first game. Each goes away when it has been acted on. */
@unmanaged
class Tutor {
  lesson: Lesson;
  /** The prompt steps aside while pieces move. */
  visible: bool;
  private area: Box;

  /** Takes the lessons up where a game with this many moves has left them. */
  begin(moves: i32): void {
    if (moves == 0) this.lesson = Lesson.Select;
    else this.lesson = moves == 1 ? Lesson.Hint : Lesson.Clear;
  }

  /** Whether APPS skips the prompts now, which it does whenever they don't teach its own use. */
  get isSkippable(): bool {
    return this.visible && this.lesson != Lesson.Hint && !cursor.selected;
  }

  /** Returns true if this frame's input was meant for the prompt, and not for the board. */
  takesInput(): bool {
    if (!this.visible) return false;
    const skip = this.skipButton;
    if (isClicked(skip) || (pad.has(Key.Apps) && this.isSkippable)) {
      play(Tune.BACK);
      this.lesson = Lesson.None;
      this.visible = false;
      cursor.age = 0;
      return true;
    }
    return isPushed(this.area);
  }

  /** Follows the player, once a frame while there is a lesson. */
  watch(boardIsStill: bool): void {
    if (this.lesson <= Lesson.Swap) this.lesson = cursor.selected ? Lesson.Swap : Lesson.Select;
    this.visible = boardIsStill;
    // At the top or the bottom of the board, whichever is away from the cursor. It holds still under a finger.
    if (pointer.isDown && this.area != NOWHERE) return;
    const cells = layout.cells;
    const top = rowOf(cursor.cell) * layout.size < HEIGHT + 2 ? cells.height - HEIGHT : 0;
    this.area = cells.inset((cells.width - WIDTH) >> 1, 0).strip(top, HEIGHT);
  }

  /** The player made a move, or took the hint that was being taught. */
  advance(): void {
    if (this.lesson == Lesson.None) return;
    if (this.lesson >= Lesson.Clear) this.lesson = Lesson.None;
    else this.lesson = this.lesson == Lesson.Hint ? Lesson.Clear : Lesson.Hint;
    this.visible = false;
  }

  draw(): void {
    const area = this.area;
    if (!this.visible || !part(this.lesson, area)) return;
    outline(area, Shade.Paper);
    card(area.inset(1, 1), Shade.Ink, Shade.Ink);
    const words = area.strip(2, HEIGHT - SKIP_HEIGHT - 2);
    print(item(Text.LESSONS, this.lesson - 1), words, Shade.Paper | CENTRED);
    card(this.skipButton.inset(2, 1), Shade.Mid, Shade.Mid);
    print(Text.SKIP_TIPS, this.skipButton, Shade.Paper | CENTRED);
  }

  private get skipButton(): Box {
    return this.area.inset(24, 0).strip(HEIGHT - SKIP_HEIGHT - 2, SKIP_HEIGHT);
  }
}

export const tutor = single<Tutor>();
