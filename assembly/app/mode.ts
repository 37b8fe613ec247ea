import { Text } from "../../build/generated/text";
import { Game } from "../core/game";
import { single } from "../core/memory";
import { PlayScreen, Wording } from "../screens/play-screen";
import { item } from "../ui/phrase";

/** The games, in the order of the home screen. */
export const enum Family {
  Swapper,
  Jewels,
  Scramble,
  Count,
}

export const enum Trait {
  /** Can be played in the TI-89 view. */
  Lcd = 1,
  /** Shows the first game's prompts. */
  Teaches = 2,
  /** Its codes number a set of puzzles, chosen from a grid. */
  Levels = 4,
}

const MAX_MODES: i32 = 16;

/** A row of the mode table. Menus, saving and high scores know a mode by this alone. */
@unmanaged
export class Mode {
  family: Family;
  /** The tag of its saved game. */
  tag: i32;
  wording: Text;
  help: Text;
  /** Makes its game in a block of `GAME_SIZE` bytes, neither started nor loaded. */
  makeGame: (block: usize) => Game;
  /** Opens its screen. */
  screen: () => PlayScreen;
  /** The tag of its high scores, or 0. */
  scoreTag: i32;
  /** The small line of a high score. */
  describeScore: (detail: i32, score: i32) => Text;
  /** The line in its menu when a game is saved. */
  describeSaved: (code: i32, score: i32) => Text;
  traits: i32;
  /** A list to choose from before a game, which becomes the game's option; or `NOTHING`. */
  options: Text;
  question: Text;
  /** Shown before a new game, unless it is `NOTHING`. */
  welcome: Text;
  /** A heading for each of the game's outcomes, and what can be done after it. */
  headlines: Text;
  afterwards: Text;

  text(which: Wording): Text {
    return item(this.wording, which);
  }

  has(trait: Trait): bool {
    return (this.traits & trait) != 0;
  }

  withScores(tag: i32, describe: (detail: i32, score: i32) => Text): Mode {
    this.scoreTag = tag;
    this.describeScore = describe;
    return this;
  }

  savedAs(describe: (code: i32, score: i32) => Text): Mode {
    this.describeSaved = describe;
    return this;
  }

  withTraits(traits: i32): Mode {
    this.traits = traits;
    return this;
  }

  withOptions(question: Text, options: Text): Mode {
    this.question = question;
    this.options = options;
    return this;
  }

  withWelcome(welcome: Text): Mode {
    this.welcome = welcome;
    return this;
  }

  withEnding(headlines: Text, afterwards: Text): Mode {
    this.headlines = headlines;
    this.afterwards = afterwards;
    return this;
  }
}

const rows = memory.data(MAX_MODES * <i32>offsetof<Mode>());

@unmanaged
class ModeTable {
  count: i32;

  at(index: i32): Mode {
    assert(<u32>index < <u32>this.count && index < MAX_MODES);
    return changetype<Mode>(rows + index * offsetof<Mode>());
  }

  add(
    family: Family,
    tag: i32,
    wording: Text,
    help: Text,
    makeGame: (block: usize) => Game,
    screen: () => PlayScreen,
  ): Mode {
    const mode = this.at(this.count++);
    mode.family = family;
    mode.tag = tag;
    mode.wording = wording;
    mode.help = help;
    mode.makeGame = makeGame;
    mode.screen = screen;
    mode.describeSaved = Text.savedGame;
    return mode.withEnding(Text.GAME_OVER, Text.PLAY_AGAIN);
  }

  /** The mode whose game or high scores are saved under a tag. */
  owning(tag: i32): Mode | null {
    for (let index = 0; index < this.count && tag != 0; index++) {
      const mode = this.at(index);
      if (mode.tag == tag || mode.scoreTag == tag) return mode;
    }
    return null;
  }

  /** One of a family's modes, or null past the last. */
  inFamily(family: Family, place: i32): Mode | null {
    for (let index = 0; index < this.count; index++) {
      if (this.at(index).family == family && place-- == 0) return this.at(index);
    }
    return null;
  }

  /** One of the modes that keep high scores, or null past the last. */
  withScores(place: i32): Mode | null {
    for (let index = 0; index < this.count; index++) {
      if (this.at(index).scoreTag != 0 && place-- == 0) return this.at(index);
    }
    return null;
  }
}

export const modes = single<ModeTable>();
