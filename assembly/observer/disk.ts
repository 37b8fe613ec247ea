import { Mode, ownerOf } from "../app/mode";
import { archive } from "../app/save/archive";
import { addToCounter, counterOf } from "../app/save/counters";
import { loadGame } from "../app/save/games";
import { lastOpen, lossesOnLastOpen, recordGrade, storeLocks } from "../app/save/grades";
import { lastMode, storeResume } from "../app/save/resume";
import { detailOf, listScore, scoreRow, TABLE_ROWS, UNRANKED } from "../app/save/scores";
import { checkSection } from "../app/save/sections";
import { Tag } from "../app/save/tags";
import { session } from "../app/session";
import { SCRATCH } from "../core/scratch";
import { GAME_IN_PLAY, gameInPlay } from "../screens/play-screen";

// Reads and changes a disk with the cart's own code, so that the page can merge two.

export function readArchive(): void {
  archive.read(checkSection);
}

export function writeArchive(): void {
  archive.write();
}

/** All that follows is of this mode, and so is `gradeOfLevel`. */
export function chooseMode(tag: i32): void {
  session.mode = changetype<Mode>(ownerOf(tag));
}

/** Returns false if it has no saved game. Otherwise that is now the game in play. */
export function loadSavedGame(): bool {
  if (!archive.has(session.mode.tag)) return false;
  loadGame(session.mode, GAME_IN_PLAY);
  return true;
}

export function isUnderWay(): bool {
  return gameInPlay().isUnderWay();
}

export function lastOpenLevel(): i32 {
  return session.mode.locksLevels ? lastOpen(session.mode) : 0;
}

export function lossesOnLastOpenLevel(): i32 {
  return session.mode.locksLevels ? lossesOnLastOpen(session.mode) : 0;
}

/** It may open the next level too, so `storeOpenLevel` must follow. */
export function raiseGrade(index: i32, grade: i32): void {
  recordGrade(session.mode, index, grade);
}

export function storeOpenLevel(open: i32, losses: i32): void {
  if (session.mode.locksLevels) storeLocks(session.mode, open, losses);
}

export function counterCount(): i32 {
  return session.mode.counters;
}

export function counterAt(index: i32): i32 {
  return counterOf(session.mode, index);
}

export function raiseCounter(index: i32, count: i32): void {
  while (counterOf(session.mode, index) < count) addToCounter(session.mode, index);
}

export function scoreCount(): i32 {
  const tag = session.mode.scoreTag;
  let count = 0;
  while (tag != Tag.None && count < TABLE_ROWS && scoreRow(tag, count).score > 0) count++;
  return count;
}

export function scoreAt(rank: i32): i32 {
  return scoreRow(session.mode.scoreTag, rank).score;
}

export function detailAt(rank: i32): i32 {
  return detailOf(session.mode.scoreTag, rank);
}

/** Their three bytes, as one number. */
export function initialsAt(rank: i32): i32 {
  return load<i32>(scoreRow(session.mode.scoreTag, rank).initials) & 0xffffff;
}

/** A score that was still to be signed is so no longer, since its rank may change. */
export function clearScores(): void {
  archive.remove(session.mode.scoreTag);
  if (lastMode() == session.mode) storeResume(session.mode, UNRANKED);
}

export function addScore(score: i32, detail: i32, initials: i32): void {
  store<i32>(SCRATCH, initials);
  listScore(session.mode.scoreTag, score, detail, SCRATCH);
}
