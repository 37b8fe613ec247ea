import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { anyPress, input, muteInput, pad, pointer } from "../../console/input";
import { Key, Pad } from "../../console/pad";
import { Gesture } from "../../console/pointer";
import { ease } from "../../core/numbers";
import { BoardGame, STILL_THINKING } from "../../match3/board-game";
import { Tick } from "../../match3/driver";
import { Report, Step } from "../../match3/report";
import { box } from "../../ui/box";
import { fill, SCREEN, Shade } from "../../ui/canvas";
import { CENTRED, print } from "../../ui/font";
import { Pace } from "../../ui/music";
import { Preference, preferences } from "../../ui/preferences";
import { fixedPart, part, redrawAll, watch } from "../../ui/redraw";
import { drawTitle, PAGE, TITLE_BAR } from "../../ui/screen";
import { play } from "../../ui/sound";
import { Opening, PlayScreen, Taught, Wording } from "../play-screen";
import { banner } from "./banner";
import { ageMarks, drawBoard, hasMarks, setUpView } from "./board-view";
import { presentTick, showUrgency } from "./clock-view";
import { cursor } from "./cursor";
import { boardFrame } from "./frame";
import { glint, GLINT_STEP_FRAMES } from "./glint";
import { driver } from "./in-play";
import { hint } from "./marks";
import { Effect, motion, SWAP_FRAMES } from "./motion";
import { panel } from "./panel";
import { present } from "./present";
import { tip } from "./tip";
import { Lesson, tutor } from "./tutor";

/** No hint is sold this soon after a piece was let go or the screen changed. */
const HINT_GUARD_FRAMES: i32 = 20;
const IDLE_HINT_FRAMES: i32 = 15 * 60;

const SCORE_CORNER = box(116, 2, 41, 7);
const LCD_SCORE = box(100, 16, 60, 18);

/**
 * Plays any game on the engine. It shows each of the driver's steps, and only then asks for the next.
 * It sleeps unless there is input or it `isBusy`, and whatever else changes its picture must `wake` it.
 */
export class BoardScreen extends PlayScreen {
  private idleFrames: i32;
  /** It rolls up to the game's. */
  private shownScore: i32;
  /** Once the game is decided, a press only hurries what is left to see. */
  private isDecided: bool;
  private isHurried: bool;

  protected get rules(): BoardGame {
    return changetype<BoardGame>(this.game);
  }

  begin(opening: Opening): void {
    const rules = this.rules;
    driver.run(rules);
    setUpView(rules, this.onLcd);
    cursor.begin();
    this.hasKeypad = this.onLcd;
    this.clearPauses = rules.clock.isTaken;
    this.shownScore = rules.score;
    if (this.hasLessons && !(this.taught & Taught.Lessons)) tutor.begin(rules, this.onLcd);
    else if (opening == Opening.New && rules.clock.isTaken) driver.startCountIn();
    // A move loaded from a save waits as long as its slide took, so that a clock runs just as far.
    if (rules.position.moving) motion.start(Effect.Wait, SWAP_FRAMES);
    this.refresh();
    this.keys = this.keyLabels();
    if (opening == Opening.PoweredOn) this.pause();
  }

  pause(): void {
    if (this.isDecided || !driver.pause()) return;
    this.pace = Pace.Silent;
    this.keys = Text.PAUSED_KEYS;
    this.clearPauses = false;
    redrawAll();
  }

  update(): void {
    this.isAsleep = input.isQuiet && (this.isAsleep || !this.isBusy());
    if (driver.isPaused) {
      // On letting go, so that CLEAR can be held or clicked instead.
      if (pad.pressed != 0 || pointer.gesture == Gesture.Release) this.unpause();
      return;
    }
    const hasClock = this.rules.clock.isTaken;
    cursor.age++;
    if (!this.isAsleep) this.takeInput();
    if (hasClock) this.runClock();
    if (this.age % GLINT_STEP_FRAMES == 0) this.passTime();
    if ((hasClock || !this.isAsleep) && panel.follow(this.rules.gauge())) this.wake();
    if (!this.isAsleep) this.animate();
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
    drawBoard();
  }

  isResting(): bool {
    return driver.isIdle;
  }

  /** The swaps that wait are played, and the clock runs just as far as it would have. */
  hurry(): void {
    cursor.selected = false;
    driver.resume();
    this.wake();
    if (tutor.lesson == Lesson.Clear) this.taught |= Taught.Lessons;
    if (driver.isIdle) return;
    do driver.tick();
    while (this.moveOn());
    this.show(driver.advance());
  }

  protected refresh(): void {
    panel.figures = this.rules.panel(driver.machine.report);
    this.wake();
    super.refresh();
  }

  /** At rest, and shown to be. */
  protected get isStill(): bool {
    return !motion.isBusy && driver.machine.isResting;
  }

  /** Whether there is more to do or to show, input or no input. */
  protected isBusy(): bool {
    if (!this.isStill || !driver.isIdle || hasMarks() || panel.isBehind) return true;
    return cursor.selected || this.shownScore != this.game.score;
  }

  /** Reads this frame's input. */
  protected control(): void {
    if (pad.pressed == 0 && !pointer.isAtWork) return;
    this.idleFrames = 0;
    if (!pad.has(Key.Apps) || cursor.selected) this.steer(pad);
    else if (tutor.isSkippable) tutor.skip();
    else if (!this.isHintMeant || !this.giveHint()) banner.refuse(Text.NOT_NOW);
  }

  /** Not if the key has just had another use, nor if CLEAR may have been meant, but where hints come unasked. */
  private get isHintMeant(): bool {
    const isSure = !pad.has(Key.Slow) || this.rules.hintsWhenIdle;
    return isSure && min(cursor.age, this.age) > HINT_GUARD_FRAMES;
  }

  protected steer(by: Pad): void {
    // The pointer is the first pad's player's.
    if (by == pad && pointer.isAtWork) cursor.followPointer();
    if (by.pressed != 0) cursor.followPad(by);
  }

  /** Returns false if there is none yet. While the machine `isThinking`, call it again on each frame. */
  protected giveHint(): bool {
    if (motion.isBusy || !driver.isIdle) return false;
    const swap = driver.machine.hint();
    if (swap == STILL_THINKING) return false;
    hint.show(swap, this.rules.position);
    if (tutor.lesson == Lesson.Hint) tutor.advance();
    this.refresh();
    return true;
  }

  protected show(report: Report): void {
    this.finished = report.step == Step.Waiting && this.game.over;
    glint.restart();
    if (report.step == Step.Decided) {
      this.isDecided = true;
      this.clearPauses = false;
      redrawAll();
    }
    if (present(report, this.rules)) this.refresh();
    if (this.passesBest()) banner.announce(Text.NEW_BEST, Tune.FANFARE);
  }

  protected drawPanel(): void {
    panel.draw(this.text(Wording.Name), this.best, this.revision);
  }

  protected keyLabels(): Text {
    if (this.isDecided) return this.game.over ? Text.WAITING_KEYS : Text.HURRY_KEYS;
    if (cursor.selected) return Text.SELECTED_KEYS;
    if (tutor.isSkippable) return Text.LESSON_KEYS;
    const price = this.rules.hintPrice();
    this.priceOnKeys = price;
    if (price == 0) return Text.FREE_HINT_KEYS;
    return this.rules.clock.isTaken ? Text.gaugeHintKeys(price) : Text.pointsHintKeys(price);
  }

  private wake(): void {
    this.isAsleep = false;
  }

  private takeInput(): void {
    if (!this.isDecided && !this.game.over) this.control();
    else if (anyPress()) this.isHurried = true;
  }

  /** It waits for a prompt. */
  private runClock(): void {
    const tick = tutor.visible ? Tick.Nothing : driver.tick();
    if (tick != Tick.Nothing) {
      presentTick(tick, this.rules.clock);
      this.refresh();
    }
    if (showUrgency(this.game.over, this.age)) this.wake();
    this.pace = boardFrame.isUrgent ? Pace.Hurried : Pace.Driving;
  }

  /** What happens by itself on a board that is left alone. */
  private passTime(): void {
    this.idleFrames += GLINT_STEP_FRAMES;
    if (this.rules.hintsWhenIdle && this.idleFrames % IDLE_HINT_FRAMES == 0) {
      if (preferences[Preference.IdleHintOff] == 0 && !tutor.visible) this.giveHint();
    }
    if (glint.move(this.rules.position.board, this.age, this.isStill)) this.wake();
  }

  private animate(): void {
    ageMarks();
    this.shownScore = ease(this.shownScore, this.game.score);
    if (!this.moveOn() && !driver.isIdle) {
      this.show(driver.advance());
      if (driver.machine.isResting && tutor.lesson == Lesson.None)
        this.taught = tip.introduce(this.rules.position.board, this.taught);
    }
    if (tutor.lesson != Lesson.None) tutor.watch(this.isStill && !(hint.isShown && banner.hasNews));
    else if (this.hasLessons) this.taught |= Taught.Lessons;
    this.keys = this.keyLabels();
  }

  /** Takes the animation on by a frame. Returns whether there is more of it. */
  private moveOn(): bool {
    const waiting = driver.waiting;
    const inHaste = waiting.count > 0 || (this.isHurried && motion.effect != Effect.Wait);
    if (motion.isBusy && motion.advance(inHaste)) {
      if (waiting.dropDisturbed(driver.machine.report)) banner.refuse(Text.PIECES_MOVED);
      motion.stop();
    }
    return motion.isBusy;
  }

  private unpause(): void {
    driver.resume();
    this.age = 0;
    this.clearPauses = true;
    this.keys = this.keyLabels();
    play(Tune.CHOOSE);
    muteInput();
    redrawAll();
  }
}
