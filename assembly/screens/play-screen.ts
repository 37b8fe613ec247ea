import { Text } from "../../build/generated/text";
import { pad } from "../console/input";
import { Key } from "../console/pad";
import { Game, GAME_SIZE } from "../core/game";
import { OBJECT_HEADER } from "../core/memory";
import { item } from "../core/texts";
import { Screen } from "../ui/screen";

/** The texts that every mode has. `NORMAL.title` in a text file is `Wording.Title` of `NORMAL`. */
export const enum Wording {
  Title,
  /** In its family's menu. */
  Name,
  Blurb,
}

/** The block of the game on screen. The others exist only as their sections in the archive. */
export const GAME_IN_PLAY = memory.data(GAME_SIZE, 8);

export function gameInPlay(): Game {
  return changetype<Game>(GAME_IN_PLAY + OBJECT_HEADER);
}

export const NO_BEST: i32 = -1;

/** What a player has been shown, or has skipped, as bits. They are on players' disks. */
export const enum Taught {
  Lessons = 1,
  /** The beam and the prism have the next two. */
  Bomb = 2,
}

export const enum Opening {
  New,
  Continued,
  /** Opened by the cart's start, with no warning to the player. */
  PoweredOn,
}

/** A screen that plays a game. It never saves or leaves; the app watches it and does both. */
export abstract class PlayScreen extends Screen {
  wording: Text;
  /** The mode's best score, or `NO_BEST` if it keeps none. */
  best: i32;
  /** Whether the game is on the TI-89 view's small LCD. */
  onLcd: bool;
  /** Whether its mode has the first game's prompts. */
  hasLessons: bool;
  /** The screen adds to this what it teaches. */
  taught: Taught;
  /** Whether a second player has a pad of their own. */
  hasSecondPad: bool;
  /** True once the game is over and its last moments have been shown. */
  finished: bool;
  /** Counts changes to the game's figures. */
  protected revision: i32;
  /** The score when `passesBest` was last asked. */
  private scoreBefore: i32;

  get game(): Game {
    return gameInPlay();
  }

  abstract begin(opening: Opening): void;

  wantsToLeave(): bool {
    return pad.has(Key.Clear);
  }

  /** False while a move is being played out. */
  isResting(): bool {
    return true;
  }

  /** The player is leaving: plays one step of what is under way in no time, and takes no input. */
  hurry(): void {
    // Most moves take no time anyway.
  }

  protected title(): Text {
    return this.game.title(this.text(Wording.Title));
  }

  protected text(which: Wording): Text {
    return item(this.wording, which);
  }

  /** Whether the score has passed the best one since this was last asked. */
  passesBest(): bool {
    const passes = this.best > 0 && this.scoreBefore <= this.best && this.game.score > this.best;
    this.scoreBefore = this.game.score;
    return passes;
  }

  protected refresh(): void {
    this.revision++;
  }
}
