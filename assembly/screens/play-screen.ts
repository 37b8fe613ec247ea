import { Text } from "../../build/generated/text";
import { pad } from "../console/input";
import { Key } from "../console/pad";
import { Game } from "../core/game";
import { item } from "../ui/phrase";
import { Screen } from "../ui/screen";

/** The texts that every mode has. `NORMAL.title` in a text file is `Wording.Title` of `NORMAL`. */
export const enum Wording {
  Title,
  /** In its family's menu. */
  Name,
  Blurb,
}

export const enum Opening {
  New,
  /** A new game that is the player's very first. */
  First,
  Continued,
  /** Opened by the cart's start, with no warning to the player. */
  PoweredOn,
}

/** A screen that plays a game. It never saves or leaves; the app watches it and does both. */
export abstract class PlayScreen extends Screen {
  game: Game;
  wording: Text;
  /** The mode's best score, if it keeps any. */
  best: Text;
  /** Whether the game is on the TI-89 view's small LCD. */
  onLcd: bool;
  /** True once the game is over and its last moments have been shown. */
  finished: bool;
  /** Counts changes to the game's figures. */
  protected revision: i32;

  abstract begin(opening: Opening): void;

  wantsToLeave(): bool {
    return pad.has(Key.Clear);
  }

  /** False while a move is being played out; the game as last saved then stands for it. */
  isResting(): bool {
    return true;
  }

  protected text(which: Wording): Text {
    return item(this.wording, which);
  }

  protected refresh(): void {
    this.revision++;
  }
}
