import { Text } from "../../build/generated/text";
import { Game } from "../core/game";
import { isIndex } from "../core/numbers";
import { item } from "../core/texts";
import { PlayScreen, Wording } from "../screens/play-screen";
import { Tag } from "./save/tags";

/** The games, in the order of the home screen. */
export const enum Family {
  Quest,
  Swapper,
  Jewels,
  Scramble,
  Count,
}

/** A row of the mode table. Menus, saving and high scores know a mode by this alone. */
@unmanaged
export class Mode {
  family: Family;
  /** Of its saved game. */
  tag: Tag;
  /** The mode that saves its games under this one's tag, if any. */
  ladder: Mode | null;
  wording: Text;
  help: Text;
  /** The page that follows its help. */
  controls: Text;
  /** Makes its game in a block of `GAME_SIZE` bytes, neither started nor loaded. */
  makeGame: (block: usize) => Game;
  openScreen: () => PlayScreen;
  /** Starts the game with a level's number or a code, or asks whatever else there is to choose first. */
  start: (number: i32) => void;
  /** The row of its menu that leads there. */
  newGameLabel: Text;
  /** The line in its menu when a game is saved. */
  describeSaved: (number: i32, score: i32) => Text;
  showResults: () => void;
  /** For the usual results: a heading for each of the game's outcomes, and what can be done after it. */
  headlines: Text;
  afterwards: Text;

  /** Of its high scores, if it has any, and the small line under each. */
  scoreTag: Tag;
  describeScore: (detail: i32, score: i32) => Text;

  /** Of the best outcome of each of its levels, if it has any, and what to call those if lost. */
  gradeTag: Tag;
  levels: i32;
  gradesName: Text;

  /** Of its wins and losses, if it counts any: two counters for each of its first variants. */
  counterTag: Tag;
  counters: i32;

  /** Whether a level opens only once the one before it is won, or has been lost often enough. */
  locksLevels: bool;
  /** Whether its menu offers FROM CODE. */
  takesCodes: bool;
  /** Whether it can be played in the TI-89 view. */
  fitsLcd: bool;
  /** Whether it shows the first game's prompts. */
  teaches: bool;

  text(which: Wording): Text {
    return item(this.wording, which);
  }

  /** Whether a section of the disk is this mode's. */
  owns(tag: i32): bool {
    if (tag == Tag.None) return false;
    return (
      tag == this.tag || tag == this.scoreTag || tag == this.gradeTag || tag == this.counterTag
    );
  }

  startedBy(start: (number: i32) => void): Mode {
    this.start = start;
    return this;
  }

  savedAs(describe: (number: i32, score: i32) => Text): Mode {
    this.describeSaved = describe;
    return this;
  }

  withEnding(headlines: Text, afterwards: Text): Mode {
    this.headlines = headlines;
    this.afterwards = afterwards;
    return this;
  }

  withScores(tag: Tag, describe: (detail: i32, score: i32) => Text): Mode {
    this.scoreTag = tag;
    this.describeScore = describe;
    scoredModes.add(this);
    return this;
  }

  /** A level's number takes the place of a code. */
  withLevels(levels: i32, tag: Tag, name: Text, choose: Text): Mode {
    this.newGameLabel = choose;
    this.levels = levels;
    this.gradeTag = tag;
    this.gradesName = name;
    this.takesCodes = false;
    return this;
  }

  withResults(show: () => void): Mode {
    this.showResults = show;
    return this;
  }

  withLocks(): Mode {
    this.locksLevels = true;
    return this;
  }

  withCounters(tag: Tag, variants: i32): Mode {
    this.counterTag = tag;
    this.counters = 2 * variants;
    return this;
  }

  withControls(controls: Text): Mode {
    this.controls = controls;
    return this;
  }

  withLcdView(): Mode {
    this.fitsLcd = true;
    return this;
  }

  withLessons(): Mode {
    this.teaches = true;
    return this;
  }
}

const MAX_MODES: i32 = 12;
const LIST_SIZE: i32 = 4 + MAX_MODES * 4;

/** Some modes, in the order of the table. Their addresses follow the count. */
@unmanaged
export class ModeList {
  count: i32;

  at(index: i32): Mode {
    assert(isIndex(index, this.count));
    return load<Mode>(changetype<usize>(this) + index * 4, offsetof<ModeList>());
  }

  /** 0 for a mode that isn't in the list. */
  indexOf(mode: Mode | null): i32 {
    let index = this.count - 1;
    while (index > 0 && this.at(index) != mode) index--;
    return index;
  }

  add(mode: Mode): void {
    assert(this.count < MAX_MODES);
    store<Mode>(changetype<usize>(this) + this.count++ * 4, mode, offsetof<ModeList>());
  }
}

const rows = memory.data(MAX_MODES * <i32>offsetof<Mode>(), 4);
const families = memory.data(Family.Count * LIST_SIZE, 4);

export const allModes = changetype<ModeList>(memory.data(LIST_SIZE, 4));
/** Those that keep high scores. */
export const scoredModes = changetype<ModeList>(memory.data(LIST_SIZE, 4));

export function modesOf(family: Family): ModeList {
  return changetype<ModeList>(families + family * LIST_SIZE);
}

/** An empty row at the end of the table. */
export function addMode(family: Family): Mode {
  const mode = changetype<Mode>(rows + allModes.count * offsetof<Mode>());
  mode.family = family;
  allModes.add(mode);
  modesOf(family).add(mode);
  return mode;
}

/** The mode that a section of the disk belongs to. Of two that share one, it is the first. */
export function ownerOf(tag: i32): Mode | null {
  for (let index = 0; index < allModes.count; index++) {
    if (allModes.at(index).owns(tag)) return allModes.at(index);
  }
  return null;
}
