import { Text } from "../../build/generated/text";
import { Tune } from "../../build/generated/tunes";
import { input } from "../console/input";
import { mailbox } from "../console/mailbox";
import { ANY_CODE, NO_COUNTER, NO_LEVEL } from "../core/game";
import { single } from "../core/memory";
import { Act, Milestone, tellAct, tellMilestone } from "../core/observed";
import { GAME_IN_PLAY, NO_BEST, Opening, PlayScreen } from "../screens/play-screen";
import { ask, carryOn } from "../ui/dialog";
import { Preference, preferences } from "../ui/preferences";
import { Screen } from "../ui/screen";
import { play } from "../ui/sound";
import { closeAbove } from "../ui/stack";
import { Mode } from "./mode";
import { archive } from "./save/archive";
import { addToCounter } from "./save/counters";
import { loadGame, storeGame } from "./save/games";
import { recordGrade } from "./save/grades";
import { modeSavedAs, resumeWith, storeResume } from "./save/resume";
import { listScore, scoreRow, UNRANKED } from "./save/scores";
import { freshCode, lastInitials, loadTaught, storeTaught } from "./save/settings";
import { Tag } from "./save/tags";

/** The game in play: starts it, saves it whenever its rules say, and lists it when it is over. */
@unmanaged
class Session {
  /** The mode whose menu is open, and that menu. */
  mode: Mode;
  menu: Screen;
  /** Changed by the frame on which each press comes: what fresh codes are made from. */
  pressTiming: i32;
  /** The screen of the game in play, or of the last one. */
  screen: PlayScreen;
  playing: bool;
  /** Of the last game to end: its place in the high scores, from 0, or `UNRANKED`. */
  rank: i32;
  /** A game is left only at rest, so that leaving can't change what a move comes to. */
  private leaving: bool;
  private recorded: bool;

  isPlayedOn(screen: Screen): bool {
    return this.playing && screen == this.screen;
  }

  /** The mode whose game is saved in the place of this one's. Marathon and Ladder share theirs. */
  get savedMode(): Mode {
    return changetype<Mode>(modeSavedAs(this.mode.tag));
  }

  get hasSecondPlayer(): bool {
    return this.playing && this.screen.hasSecondPad;
  }

  /**
   * A saved game that this one replaces is listed with its score as it stands. One that follows another's
   * results has no welcome, so that it takes one press.
   */
  start(level: i32, deal: i32, variant: i32): void {
    const mode = this.mode;
    const followsAnother = this.playing;
    if (archive.has(mode.tag)) {
      loadGame(mode, GAME_IN_PLAY);
      this.list(this.savedMode);
      tellMilestone(Milestone.Replaced);
    }
    const game = mode.makeGame(GAME_IN_PLAY);
    if (level == NO_LEVEL && deal == ANY_CODE) deal = freshCode(this.pressTiming);
    game.start(level, deal, variant);
    this.show(Opening.New);
    if (game.needsSaving) this.save();
    const welcome = game.welcome(mailbox.hasKeyboard);
    if (welcome != Text.NOTHING && !followsAnother)
      ask(game.title(Text.WELCOME), welcome, Text.START, carryOn);
  }

  resume(opening: Opening): void {
    resumeWith(this.mode);
    loadGame(this.mode, GAME_IN_PLAY);
    this.show(opening);
    if (opening == Opening.Continued) archive.write();
  }

  /** Opens the saved game only to end it. That is on the disk within this frame. Returns as `play` does. */
  resign(): bool {
    const game = loadGame(this.mode, GAME_IN_PLAY);
    game.resign();
    resumeWith(this.mode);
    this.show(Opening.Continued);
    tellAct(Act.Resign, 0, 0);
    if (!game.needsSaving) return this.play();
    this.save();
    return false;
  }

  /** Runs a frame of the game. Returns true when its results are due. */
  play(): bool {
    const screen = this.screen;
    const game = screen.game;
    const taught = screen.taught;
    if (!input.isQuiet && screen.wantsToLeave()) this.leaving = true;
    if (this.leaving && !game.over) screen.hurry();
    else screen.update();
    if (screen.taught != taught) {
      storeTaught(screen.taught);
      // One write a frame is enough.
      if (!game.needsSaving) archive.write();
    }
    if (game.over) {
      if (!this.recorded) this.record();
    } else if (this.leaving && screen.isResting()) {
      this.save();
      play(Tune.SAVED);
      this.leave();
      return false;
    } else if (game.needsSaving) this.save();
    return screen.finished;
  }

  /** Leaves as CLEAR would, whatever is over the game. Call it on each frame until it returns true. */
  putAway(): bool {
    if (!this.playing || this.screen.game.over) return true;
    closeAbove(this.screen);
    this.leaving = true;
    return false;
  }

  /** Back to the mode's menu. */
  leave(): void {
    this.playing = false;
    closeAbove(this.menu);
  }

  private show(opening: Opening): void {
    const mode = this.mode;
    this.leave();
    const screen = mode.openScreen();
    this.screen = screen;
    this.playing = true;
    this.leaving = false;
    this.recorded = false;
    screen.onLcd = mode.fitsLcd && preferences[Preference.Ti89View] != 0;
    screen.hasLessons = mode.teaches;
    screen.taught = loadTaught();
    attach(screen, mode, opening);
    tellMilestone(opening == Opening.New ? Milestone.Started : Milestone.Resumed);
  }

  private save(): void {
    const game = this.screen.game;
    game.needsSaving = false;
    tellMilestone(Milestone.Saved);
    storeGame(this.mode, game);
    archive.write();
  }

  /** One write removes the game and lists it, so a power cut can neither lose nor repeat it. */
  private record(): void {
    const game = this.screen.game;
    const mode = this.mode;
    this.recorded = true;
    this.list(mode);
    tellMilestone(Milestone.Ended);
    if (mode.gradeTag != Tag.None) recordGrade(mode, game.level - 1, game.outcome());
    if (game.counter() != NO_COUNTER) addToCounter(mode, game.counter());
    archive.write();
  }

  /** A score that is listed can be signed, until another is. */
  private list(mode: Mode): void {
    const game = this.screen.game;
    archive.remove(mode.tag);
    this.rank = UNRANKED;
    if (mode.scoreTag != Tag.None)
      this.rank = listScore(mode.scoreTag, game.score, game.scoreDetail(), lastInitials());
    if (this.rank != UNRANKED) storeResume(mode, this.rank);
  }
}

/** Sets a screen playing the game in play. */
export function attach(screen: PlayScreen, mode: Mode, opening: Opening): void {
  screen.best = mode.scoreTag != Tag.None ? scoreRow(mode.scoreTag, 0).score : NO_BEST;
  // A game that had passed it before is not cheered again.
  screen.passesBest();
  screen.wording = mode.wording;
  screen.begin(opening);
}

export const session = single<Session>();
