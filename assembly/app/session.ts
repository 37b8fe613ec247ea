import { Text } from "../../build/generated/text";
import { Tune } from "../../build/generated/tunes";
import { mailbox } from "../console/mailbox";
import { ANY_CODE, Game, GAME_SIZE } from "../core/game";
import { single } from "../core/memory";
import { Opening, PlayScreen } from "../screens/play-screen";
import { ask, carryOn } from "../ui/dialog";
import { Preference, preferences } from "../ui/preferences";
import { Screen } from "../ui/screen";
import { play } from "../ui/sound";
import { closeDownTo } from "../ui/stack";
import { Mode } from "./mode";
import { archive } from "./save/archive";
import { loadGame, resumeWith, storeGame } from "./save/games";
import { recordGrade } from "./save/grades";
import { listScore, scoreRow, UNRANKED } from "./save/scores";
import { claimFirstGame, freshCode, lastInitials } from "./save/settings";
import { Tag } from "./save/tags";

/** Home, a family's menu and a mode's menu are open under every game. */
const MODE_MENU_DEPTH: i32 = 3;

/** The block of the game on screen. The others exist only as their sections in the archive. */
export const GAME_IN_PLAY = memory.data(GAME_SIZE, 8);

/** The game in play: starts it, saves it whenever its rules say, and lists it when it is over. */
@unmanaged
class Session {
  /** The mode whose menu is open. */
  mode: Mode;
  /** Where the last game stands in the high scores, from 0, or `UNRANKED`. */
  rank: i32;
  /** Changed by the frame on which each press comes: what fresh codes are made from. */
  pressTiming: i32;
  /** The screen of the game in play, or of the last one. */
  screen: PlayScreen;
  private playing: bool;
  private recorded: bool;

  isPlayedOn(screen: Screen): bool {
    return this.playing && screen == this.screen;
  }

  start(code: i32, option: i32): void {
    const mode = this.mode;
    const game = mode.makeGame(GAME_IN_PLAY);
    game.start(code == ANY_CODE ? freshCode(this.pressTiming) : code, option);
    const first = mode.teaches && claimFirstGame();
    this.show(game, first ? Opening.First : Opening.New);
    if (game.needsSaving) this.save();
    if (mode.welcome != Text.NOTHING) ask(Text.WELCOME, mode.welcome, Text.START, carryOn);
  }

  resume(opening: Opening): void {
    resumeWith(this.mode);
    this.show(loadGame(this.mode, GAME_IN_PLAY), opening);
    if (opening == Opening.Continued) archive.write();
  }

  /** Opens the saved game only to end it, so that a move under way still scores. */
  resign(): void {
    const game = loadGame(this.mode, GAME_IN_PLAY);
    game.resign();
    this.show(game, Opening.Continued);
  }

  /** Runs a frame of the game. Returns true when its results are due. */
  play(): bool {
    const screen = this.screen;
    const game = screen.game;
    if (screen.wantsToLeave() && !game.over) {
      this.putAway();
      play(Tune.SAVED);
      this.leave();
      return false;
    }
    screen.update();
    if (game.over && !this.recorded) this.record(game);
    else if (game.needsSaving && !game.over) this.save();
    return screen.finished;
  }

  /** Stops playing, with the game saved as it stands. */
  putAway(): void {
    if (this.playing && !this.screen.game.over) {
      if (this.screen.isResting()) this.save();
      else archive.write();
    }
    this.playing = false;
  }

  /** Back to the mode's menu. */
  leave(): void {
    this.playing = false;
    closeDownTo(MODE_MENU_DEPTH);
  }

  private show(game: Game, opening: Opening): void {
    const mode = this.mode;
    this.leave();
    const screen = mode.openScreen();
    this.screen = screen;
    this.playing = true;
    this.recorded = false;
    screen.onLcd = mode.fitsLcd && preferences[Preference.Ti89View] != 0;
    attach(screen, mode, game, opening);
    this.announce(game);
  }

  /** Tells the page what there is to share. */
  private announce(game: Game): void {
    mailbox.mode = <u8>this.mode.tag;
    mailbox.code = game.code;
    mailbox.score = game.score;
  }

  private save(): void {
    const game = this.screen.game;
    game.needsSaving = false;
    this.announce(game);
    storeGame(this.mode, game);
    archive.write();
  }

  /** One write removes the game and lists it, so a power cut can neither lose nor repeat it. */
  private record(game: Game): void {
    const mode = this.mode;
    this.recorded = true;
    this.announce(game);
    this.rank = UNRANKED;
    archive.remove(mode.tag);
    if (mode.gradeTag != Tag.None) recordGrade(mode, game.code - 1, game.outcome());
    if (mode.scoreTag != Tag.None) {
      this.rank = listScore(mode.scoreTag, game.score, game.scoreDetail(), lastInitials());
    }
    archive.write();
  }
}

/** Sets a screen playing a mode's game. */
export function attach(screen: PlayScreen, mode: Mode, game: Game, opening: Opening): void {
  if (mode.scoreTag != Tag.None) screen.best = Text.best(scoreRow(mode.scoreTag, 0).score);
  screen.game = game;
  screen.wording = mode.wording;
  screen.begin(opening);
}

export const session = single<Session>();
