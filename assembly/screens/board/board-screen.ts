import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { input, muteInput, pad, pointer } from "../../console/input";
import { Key, Pad } from "../../console/pad";
import { Gesture } from "../../console/pointer";
import { reset } from "../../core/memory";
import { ease } from "../../core/numbers";
import { BoardGame, GAUGE_FULL, NO_IDEA } from "../../match3/board-game";
import { Machine, MACHINE_SIZE } from "../../match3/machine";
import { Report, Step } from "../../match3/report";
import { box } from "../../ui/box";
import { fill, SCREEN, Shade } from "../../ui/canvas";
import { CENTRED, print } from "../../ui/font";
import { Pace } from "../../ui/music";
import { isLit, Preference, preferences } from "../../ui/preferences";
import { fixedPart, isPainting, part, redrawAll, watch } from "../../ui/redraw";
import { drawTitle, PAGE, TITLE_BAR } from "../../ui/screen";
import { play } from "../../ui/sound";
import { Opening, PlayScreen, Wording } from "../play-screen";
import { backdrop } from "./backdrop";
import { banner } from "./banner";
import { cursor } from "./cursor";
import { glint, GLINT_STEP_FRAMES } from "./glint";
import { layout } from "./layout";
import { drawOverPieces, drawUnderPieces, hint } from "./marks";
import { Effect, motion, SWAP_FRAMES } from "./motion";
import { panel } from "./panel";
import { drawGrounds, drawPieces, watchMotion } from "./pieces-view";
import { popup } from "./popup";
import { present } from "./present";
import { waitingSwaps } from "./swap-queue";
import { Lesson, tutor } from "./tutor";

/** No hint is sold this soon after a piece was let go or the screen changed. */
const HINT_GUARD_FRAMES: i32 = 20;
const LOW_GAUGE: i32 = GAUGE_FULL / 8;
const IDLE_HINT_FRAMES: i32 = 15 * 60;
/** Three, two, one: each for this long. */
const COUNT_FRAMES: i32 = 30;
const LAST_SECONDS: i32 = 10;

const SCORE_CORNER = box(116, 2, 41, 7);
const LCD_SCORE = box(100, 16, 60, 18);

const machine = changetype<Machine>(memory.data(MACHINE_SIZE, 4));

/** Plays any game on the engine. It shows each step, and only then asks for the next. */
export class BoardScreen extends PlayScreen {
  private paused: bool;
  private idleFrames: i32;
  /** Frames left of the count-in. */
  private countIn: i32;
  /** It rolls up to the game's. */
  private shownScore: i32;
  /** False if there is more to do in the next frame, input or no input. */
  protected calm: bool;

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
    reset(backdrop);
    reset(banner);
    reset(hint);
    reset(panel);
    reset(popup);
    reset(tutor);
    layout.arrange(rules.position.board, this.onLcd);
    panel.setUp(rules.gauge());
    cursor.begin(rules.position.board);
    this.hasKeypad = this.onLcd;
    this.clearPauses = rules.clock.isTaken;
    this.shownScore = rules.score;
    glint.restart();
    if (rules.idea() != NO_IDEA) tutor.lesson = Lesson.Idea + rules.idea();
    else if (this.teaches) tutor.begin(rules.tally.moves);
    else if (opening == Opening.New && rules.clock.isTaken) this.countIn = 3 * COUNT_FRAMES + 1;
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

  play(): void {
    if (this.paused) {
      // On letting go, so that CLEAR can be held or clicked instead.
      if (pad.pressed != 0 || pointer.gesture == Gesture.Release) this.unpause();
      return;
    }
    const isAwake = !this.calm || !input.isQuiet;
    this.calm = true;
    this.isUnchanged = !isAwake;
    cursor.age++;
    if (isAwake && !this.game.over) this.control();
    if (this.clearPauses) this.runClock();
    if (this.age % GLINT_STEP_FRAMES == 0) this.passTime();
    if ((isAwake || this.clearPauses) && panel.follow(this.rules.gauge())) {
      this.isUnchanged = false;
      // A clock's gauge is followed on every frame anyway.
      if (!this.clearPauses) this.calm = false;
    }
    if (!this.isUnchanged) this.animate();
  }

  draw(): void {
    if (fixedPart(SCREEN)) fill(this.onLcd ? SCREEN : PAGE, Shade.Paper);
    const score = this.shownScore;
    watch(score, this.onLcd ? LCD_SCORE : SCORE_CORNER);
    if (this.onLcd) {
      if (fixedPart(LCD_SCORE)) print(Text.lcdScore(score), LCD_SCORE, Shade.Ink | CENTRED);
    } else if (part(this.title().offset, TITLE_BAR))
      drawTitle(this.title(), this.game.corner(score));
    this.drawPanel();
    banner.draw();
    watchMotion(machine.report.position);
    // Most repaints of the figures have nothing to do with the board.
    if (isPainting() && !fixedPart(layout.frame.inset(0, -4))) return;
    backdrop.draw();
    if (this.paused) {
      if (fixedPart(SCREEN)) print(Text.PAUSED, layout.cells, Shade.Ink | CENTRED);
      return;
    }
    drawGrounds(machine.report.position);
    drawUnderPieces();
    drawPieces(machine.report);
    drawOverPieces(machine.report.position.board);
    popup.draw();
    tutor.draw();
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
    while (motion.isBusy && !motion.advance(false));
    motion.stop();
    this.show(machine.advance());
  }

  protected refresh(): void {
    panel.figures = this.rules.panel(machine.report);
    this.isUnchanged = false;
    super.refresh();
  }

  /** At rest, and shown to be. */
  protected get isStill(): bool {
    return !motion.isBusy && machine.isResting;
  }

  /** Reads this frame's input. */
  protected control(): void {
    if (pad.pressed == 0 && !pointer.isAtWork) return;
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
    glint.restart();
    this.calm = false;
    if (present(report)) this.refresh();
    if (this.passesBest()) banner.announce(Text.NEW_BEST, Tune.FANFARE);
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
    if (!this.isStill || waitingSwaps.count > 0) return;
    hint.show(machine.hint(), this.rules.position);
    if (tutor.lesson == Lesson.Hint) tutor.advance();
    this.refresh();
  }

  /** It waits for the count-in, which a first move cuts short, and for a prompt. */
  private runClock(): void {
    const rules = this.rules;
    if (this.countIn > 0 && waitingSwaps.count > 0) this.countIn = 0;
    if (this.countIn > 0) {
      this.calm = false;
      if (--this.countIn % COUNT_FRAMES != 0) return;
      if (this.countIn == 0) banner.announce(Text.GO, Tune.RIGHT);
      else banner.announce(Text.countIn(this.countIn / COUNT_FRAMES), Tune.TICK);
    } else if (!tutor.visible && machine.tick()) {
      this.refresh();
      const seconds = rules.clock.secondsLeft;
      if (seconds > 0 && seconds <= LAST_SECONDS) {
        banner.announce(Text.secondsLeft(seconds), Tune.TICK);
        backdrop.flash();
      }
    }
    const urgent = panel.level < LOW_GAUGE && !rules.over;
    const alarm = urgent && isLit(this.age);
    this.pace = urgent ? Pace.Hurried : Pace.Driving;
    if (alarm == panel.alarm && urgent == backdrop.isUrgent) return;
    panel.alarm = alarm;
    backdrop.isUrgent = urgent;
    this.isUnchanged = false;
  }

  /** What happens by itself on a board that is left alone. */
  private passTime(): void {
    this.idleFrames += GLINT_STEP_FRAMES;
    if (this.rules.hintsWhenIdle && this.idleFrames % IDLE_HINT_FRAMES == 0) {
      if (preferences[Preference.IdleHintOff] == 0 && !this.teaches) this.giveHint();
    }
    if (glint.move(this.rules.position.board, this.age, this.isStill)) this.isUnchanged = false;
  }

  private get isCalm(): bool {
    if (
      hint.framesLeft > 0 ||
      banner.framesLeft > 0 ||
      popup.framesLeft > 0 ||
      backdrop.framesLeft > 0
    )
      return false;
    return !cursor.selected && this.shownScore == this.game.score && this.isStill;
  }

  private animate(): void {
    if (hint.framesLeft > 0) hint.framesLeft--;
    if (banner.framesLeft > 0) banner.framesLeft--;
    if (popup.framesLeft > 0) popup.framesLeft--;
    if (backdrop.framesLeft > 0) backdrop.framesLeft--;
    this.shownScore = ease(this.shownScore, this.game.score);
    if (motion.isBusy && motion.advance(waitingSwaps.count > 0)) {
      waitingSwaps.dropDisturbed();
      motion.stop();
    }
    if (waitingSwaps.count > 0 && this.isStill) {
      machine.select(waitingSwaps.from(0));
      machine.select(waitingSwaps.to(0));
      waitingSwaps.remove(0);
    }
    if (!motion.isBusy && !machine.isResting) this.show(machine.advance());
    if (tutor.lesson != Lesson.None) tutor.watch(this.isStill && hint.framesLeft == 0);
    else this.teaches = false;
    this.keys = this.keyLabels();
    if (!this.isCalm) this.calm = false;
  }

  private unpause(): void {
    this.paused = false;
    this.calm = false;
    this.age = 0;
    this.keys = this.keyLabels();
    play(Tune.CHOOSE);
    muteInput();
    redrawAll();
  }
}
