// What a disk holds of each mode, read and written by the cart's own code.

import { MODES } from "../../build/generated/facts.ts";
import type { CartCopy, Exports } from "./cart-copy.ts";
import { type Standing, standingOf, upTo } from "./game.ts";

export interface HighScore {
  score: number;
  detail: number;
  /** 0 if none had ever been entered. */
  initials: number;
}

/** What has been won in one mode. A mode has only some of these. */
export interface Winnings {
  /** Of each level: its stars, or its grade. */
  grades: number[];
  /** The last level that is open, from 0, and how often it has been lost. */
  open: [level: number, losses: number];
  scores: HighScore[];
  /** Wins and losses. */
  counters: number[];
}

export interface SavedGame extends Standing {
  /** Whether anything would be lost with it. */
  isUnderWay: boolean;
  /** Its meter or its clock, if it has one. */
  gauge: number;
}

export interface ModeProgress extends Winnings {
  tag: number;
  saved?: SavedGame;
}

/** In the order of `MODES`. Damaged sections, and a disk that is not ours, count as empty. */
export function readProgress(copy: CartCopy, disk: Uint8Array): ModeProgress[] {
  const { exports } = copy;
  copy.disk = disk;
  exports.readArchive();
  return MODES.map(({ tag, levels }) => {
    exports.chooseMode(tag);
    return { tag, ...winningsOf(exports, levels), saved: savedGameOf(exports) };
  });
}

/** The disk with these winnings, which must be no less than it has. */
export function writeWinnings(copy: CartCopy, disk: Uint8Array, all: Winnings[]): Uint8Array {
  const { exports } = copy;
  const had = readProgress(copy, disk);
  MODES.forEach(({ tag }, mode) => {
    const { grades, open, scores, counters } = all[mode];
    const isNew = (part: keyof Winnings): boolean =>
      JSON.stringify(all[mode][part]) !== JSON.stringify(had[mode][part]);
    exports.chooseMode(tag);
    if (isNew("grades")) grades.forEach((grade, level) => exports.raiseGrade(level, grade));
    if (isNew("grades") || isNew("open")) exports.storeOpenLevel(...open);
    counters.forEach((count, index) => exports.raiseCounter(index, count));
    if (!isNew("scores")) return;
    exports.clearScores();
    for (const { score, detail, initials } of scores) exports.addScore(score, detail, initials);
  });
  exports.writeArchive();
  return copy.disk;
}

function winningsOf(exports: Exports, levels: number): Winnings {
  return {
    grades: upTo(levels, (level) => exports.gradeOfLevel(level)),
    open: [exports.lastOpenLevel(), exports.lossesOnLastOpenLevel()],
    scores: upTo(exports.scoreCount(), (rank) => ({
      score: exports.scoreAt(rank),
      detail: exports.detailAt(rank),
      initials: exports.initialsAt(rank),
    })),
    counters: upTo(exports.counterCount(), (index) => exports.counterAt(index)),
  };
}

function savedGameOf(exports: Exports): SavedGame | undefined {
  if (!exports.loadSavedGame()) return undefined;
  const gauge = exports.hasBoard() ? exports.clockReading() : 0;
  return { ...standingOf(exports), isUnderWay: exports.isUnderWay() !== 0, gauge };
}
