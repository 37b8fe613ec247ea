import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { muteInput, pad, pointer } from "../../console/input";
import { Key, Pad } from "../../console/pad";
import { Gesture } from "../../console/pointer";
import { reset } from "../../core/memory";
import { BoardGame, GAUGE_FULL } from "../../match3/board-game";
import { NO_CELL } from "../../match3/cell";
import { Machine, MACHINE_SIZE } from "../../match3/machine";
import { Report, Step } from "../../match3/report";
import { box } from "../../ui/box";
import { fill, outline, SCREEN, Shade } from "../../ui/canvas";
import { CENTRED, print } from "../../ui/font";
import { Pace } from "../../ui/music";
import { isLit, Preference, preferences } from "../../ui/preferences";
import { fixedPart, part, redrawAll, watch } from "../../ui/redraw";
import { drawTitle, PAGE, TITLE_BAR } from "../../ui/screen";
import { play } from "../../ui/sound";
import { Opening, PlayScreen, Wording } from "../play-screen";
import { banner } from "./banner";
import { cursor } from "./cursor";
import { layout } from "./layout";
import { drawCursor, drawHint, hint } from "./marks";
import { Effect, motion, SWAP_FRAMES } from "./motion";
import { panel } from "./panel";
import { drawPieces } from "./pieces-view";
import { popups } from "./popups";
import { present } from "./present";
import { Lesson, tutor } from "./tutor";

/** No hint is sold this soon after a piece was let go or the screen changed. */
const HINT_GUARD_FRAMES: i32 = 20;
const LOW_GAUGE: i32 = GAUGE_FULL / 8;
const IDLE_HINT_FRAMES: i32 = 15 * 60;

const SCORE_CORNER = box(116, 2, 41, 7);
const LCD_SCORE = box(100, 16, 60, 18);

const machine = changetype<Machine>(memory.data(MACHINE_SIZE, 4));

/** Plays any game on the engine. It shows each step, and only then asks for the next. */
export class BoardScreen extends PlayScreen {
  private paused: bool;
  private idleFrames: i32;
  /** Whether nothing moved, flashed or was pressed in the last frame. */
  private calm: bool;

  protected get rules(): BoardGame {
    return changetype<BoardGame>(this.game);
  }

  protected get machine(): Machine {
    return machine;
  }

  begin(opening: Opening): void {
    const rules = this.rules;
    machine.run(rules);
    motion.begin(machine.report);
    reset(banner);
    reset(hint);
    reset(panel);
    reset(popups);
    reset(tutor);
    layout.arrange(rules.position.board, this.onLcd);
    panel.setUp(rules.gauge());
    cursor.begin(rules.position.board);
    this.hasKeypad = this.onLcd;
    if (this.teaches) tutor.begin(rules.tally.moves);
    // A move loaded from a save waits as long as its slide took, so that a clock runs just as far.
    if (rules.position.moving) motion.start(Effect.Wait, SWAP_FRAMES);
    this.refresh();
    this.keys = this.keyLabels();
    if (opening == Opening.PoweredOn) this.pause();
  }

  pause(): void {
    if (!this.rules.clock.isTaken || this.game.over) return;
    this.paused = true;
    this.isUnchanged = false;
    this.pace = Pace.Silent;
    this.keys = Text.PAUSED_KEYS;
    redrawAll();
  }

  update(): void {
    const rules = this.rules;
    if (this.paused) {
      // On letting go, so that CLEAR can be held or clicked instead.
      if (pad.pressed != 0 || pointer.gesture == Gesture.Release) this.unpause();
      return;
    }
    const revision = this.revision;
    const cell = cursor.cell;
    cursor.age++;
    if (!rules.over) this.control();
    if (cursor.from != NO_CELL && this.isStill) this.playWaitingSwap();
    if (!tutor.visible && machine.tick()) this.refresh();
    const gauge = rules.gauge();
    const glided = panel.follow(gauge);
    const urgent = rules.clock.isTaken && gauge < LOW_GAUGE && !rules.over;
    const alarm = urgent && isLit(this.age);
    const wasCalm = this.calm;
    this.calm = cell == cursor.cell && alarm == panel.alarm && this.isCalm;
    if (rules.clock.isTaken) this.pace = urgent ? Pace.Hurried : Pace.Driving;
    panel.alarm = alarm;
    this.isUnchanged = wasCalm && this.calm && !glided && revision == this.revision;
    if (!this.isUnchanged) this.animate();
  }

  draw(): void {
    if (fixedPart(SCREEN)) {
      fill(this.onLcd ? SCREEN : PAGE, Shade.Paper);
      outline(layout.frame, Shade.Mid);
      if (this.paused) print(Text.PAUSED, layout.cells, Shade.Ink | CENTRED);
    }
    watch(this.game.score, this.onLcd ? LCD_SCORE : SCORE_CORNER);
    if (this.onLcd) {
      if (fixedPart(LCD_SCORE))
        print(Text.lcdScore(this.game.score), LCD_SCORE, Shade.Ink | CENTRED);
    } else if (part(this.title().offset, TITLE_BAR)) drawTitle(this.title(), this.game.corner());
    this.drawPanel();
    banner.draw();
    if (this.paused) return;
    const board = machine.report.position.board;
    drawPieces(machine.report);
    drawCursor(board);
    drawHint(board);
    tutor.draw();
    popups.draw();
  }

  isResting(): bool {
    return machine.isResting;
  }

  /** The clock runs just as far as it would have. */
  hurry(): void {
    cursor.cancel();
    this.paused = false;
    this.isUnchanged = false;
    if (tutor.lesson == Lesson.Clear) this.teaches = false;
    if (machine.isResting) return;
    do machine.tick();
    while (motion.isBusy && !motion.advance());
    motion.stop();
    this.show(machine.advance());
  }

  protected refresh(): void {
    panel.figures = this.rules.panel(machine.report);
    super.refresh();
  }

  /** At rest, and shown to be. */
  protected get isStill(): bool {
    return !motion.isBusy && machine.isResting;
  }

  /** Reads this frame's input. */
  protected control(): void {
    if (pad.pressed == 0 && !pointer.isAtWork) {
      if (this.rules.hintsWhenIdle && ++this.idleFrames % IDLE_HINT_FRAMES == 0) {
        if (preferences[Preference.IdleHintOff] == 0 && !this.teaches) this.giveHint();
      }
      return;
    }
    this.idleFrames = 0;
    if (tutor.takesInput()) return;
    const isSure = !pad.has(Key.Slow) || this.rules.hintPrice() == 0;
    const wantsHint = pad.has(Key.Apps) && !cursor.selected && isSure;
    this.steer(pad);
    if (wantsHint && min(cursor.age, this.age) > HINT_GUARD_FRAMES) this.giveHint();
  }

  protected steer(by: Pad): void {
    // The pointer is the first pad's player's.
    if (by == pad && pointer.isAtWork) cursor.followPointer();
    if (by.pressed != 0) cursor.followPad(by);
  }

  protected show(report: Report): void {
    this.finished = report.step == Step.Waiting && this.game.over;
    if (present(report)) this.refresh();
  }

  protected title(): Text {
    return this.text(Wording.Title);
  }

  protected drawPanel(): void {
    panel.draw(this.text(Wording.Name), this.best, this.revision);
  }

  protected keyLabels(): Text {
    if (cursor.selected) return Text.SELECTED_KEYS;
    if (tutor.isSkippable) return Text.LESSON_KEYS;
    const price = this.rules.hintPrice();
    this.priceOnKeys = price;
    if (price == 0) return Text.FREE_HINT_KEYS;
    return this.rules.clock.isTaken ? Text.gaugeHintKeys(price) : Text.pointsHintKeys(price);
  }

  private giveHint(): void {
    if (!this.isStill || cursor.from != NO_CELL) return;
    const cell = machine.hint();
    hint.show(cell, cell);
    if (tutor.lesson == Lesson.Hint) tutor.advance();
    this.refresh();
  }

  private playWaitingSwap(): void {
    machine.select(cursor.from);
    machine.select(cursor.to);
    cursor.from = NO_CELL;
  }

  private get isCalm(): bool {
    if (hint.framesLeft > 0 || banner.framesLeft > 0 || popups.framesLeft > 0) return false;
    return pad.held == 0 && pointer.gesture == Gesture.None && !cursor.selected && this.isStill;
  }

  private animate(): void {
    if (hint.framesLeft > 0) hint.framesLeft--;
    if (banner.framesLeft > 0) banner.framesLeft--;
    if (popups.framesLeft > 0) popups.framesLeft--;
    if (motion.isBusy && motion.advance()) this.endMotion();
    if (!motion.isBusy && !machine.isResting) this.show(machine.advance());
    if (tutor.lesson != Lesson.None) tutor.watch(this.isStill && hint.framesLeft == 0);
    else this.teaches = false;
    this.keys = this.keyLabels();
  }

  /** A waiting swap is dropped if either of its pieces has moved or gone. */
  private endMotion(): void {
    if (cursor.from != NO_CELL && (motion.disturbs(cursor.from) || motion.disturbs(cursor.to))) {
      cursor.from = NO_CELL;
    }
    motion.stop();
  }

  private unpause(): void {
    this.paused = false;
    this.age = 0;
    this.keys = this.keyLabels();
    play(Tune.CHOOSE);
    muteInput();
    redrawAll();
  }
}
