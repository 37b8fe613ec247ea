import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { pointer } from "../../console/input";
import { single } from "../../core/memory";
import { item } from "../../core/texts";
import { BoardGame } from "../../match3/board-game";
import { EMPTY } from "../../match3/piece";
import { play } from "../../ui/sound";
import { cursor } from "./cursor";
import { drawPrompt } from "./prompt";
import { tip } from "./tip";

export const enum Lesson {
  None,
  Select,
  Swap,
  Hint,
  Clear,
}

/** The prompts of a player's first game. Each goes away when it has been acted on. */
@unmanaged
class Tutor {
  lesson: Lesson;
  /** The prompt steps aside while pieces move. */
  visible: bool;
  private prompts: Text;

  /** Takes the lessons up where the game has left them. */
  begin(game: BoardGame, onLcd: bool): void {
    const moves = game.tally.moves;
    const price = game.hintPrice();
    let cost = game.clock.isTaken ? Text.costsTime(price) : Text.costsPoints(price);
    if (price == 0) cost = Text.COSTS_NOTHING;
    this.prompts = onLcd ? Text.narrowLessons(cost) : Text.lessons(cost);
    if (moves == 0) this.lesson = Lesson.Select;
    else this.lesson = moves == 1 ? Lesson.Hint : Lesson.Clear;
  }

  /** Whether APPS skips a tip or the prompts now, which it does whenever they don't teach its own use. */
  get isSkippable(): bool {
    return tip.framesLeft > 0 || (this.visible && this.lesson != Lesson.Hint);
  }

  skip(): void {
    play(Tune.BACK);
    tip.framesLeft = 0;
    this.lesson = Lesson.None;
    this.visible = false;
    cursor.age = 0;
    pointer.mute();
  }

  /** Follows the player, once a frame while there is a lesson. */
  watch(boardIsStill: bool): void {
    if (this.lesson <= Lesson.Swap) this.lesson = cursor.selected ? Lesson.Swap : Lesson.Select;
    this.visible = boardIsStill;
  }

  /** The player made a move, or took the hint that was being taught. */
  advance(): void {
    if (this.lesson == Lesson.None) return;
    if (this.lesson == Lesson.Clear) this.lesson = Lesson.None;
    else this.lesson = this.lesson == Lesson.Hint ? Lesson.Clear : Lesson.Hint;
    this.visible = false;
  }

  draw(): void {
    drawPrompt(this.visible ? item(this.prompts, this.lesson - 1) : Text.NOTHING, EMPTY);
  }
}

export const tutor = single<Tutor>();
