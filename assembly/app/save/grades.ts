import { codec } from "../../core/codec";
import { isIndex, larger } from "../../core/numbers";
import { Mode } from "../mode";
import { archive } from "./archive";

// The best outcome of each of a mode's levels, from 0 to 3. If its levels are locked, these are followed
// by the last one that is open, and how often that one has been lost. Levels count from 0 here.

const GRADE_BITS: i32 = 2;
const BEST_GRADE: i32 = 3;
const GRADES_PER_BYTE: i32 = 8 / GRADE_BITS;

export const LOSSES_TO_OPEN: i32 = 3;

export function checkGrades(mode: Mode): void {
  for (let level = 0; level < mode.levels; level++) codec.field(0, GRADE_BITS, BEST_GRADE);
  if (!mode.locksLevels) return;
  codec.u8(0, mode.levels);
  codec.u8(0, LOSSES_TO_OPEN - 1);
}

/** It is one past the last level once that has been passed too. */
export function lastOpen(mode: Mode): i32 {
  return load<u8>(byteOf(mode, mode.levels));
}

export function lossesOnLastOpen(mode: Mode): i32 {
  return load<u8>(byteOf(mode, mode.levels), 1);
}

export function isOpen(mode: Mode, level: i32): bool {
  return isIndex(level, mode.levels) && (!mode.locksLevels || level <= lastOpen(mode));
}

export function gradeOf(mode: Mode, level: i32): i32 {
  return ((<i32>load<u8>(byteOf(mode, level))) >> shiftOf(level)) & BEST_GRADE;
}

export function recordGrade(mode: Mode, level: i32, grade: i32): void {
  const at = byteOf(mode, level);
  const locks = byteOf(mode, mode.levels);
  store<u8>(at, load<u8>(at) + (larger(0, grade - gradeOf(mode, level)) << shiftOf(level)));
  if (mode.locksLevels && level == lastOpen(mode)) {
    const losses = lossesOnLastOpen(mode) + 1;
    const opensNext = grade > 0 || losses == LOSSES_TO_OPEN;
    store<u8>(locks, level + i32(opensNext));
    store<u8>(locks, opensNext ? 0 : losses, 1);
  }
  assert(mode.levels % GRADES_PER_BYTE == 0);
  archive.seal(mode.gradeTag, mode.levels / GRADES_PER_BYTE + (mode.locksLevels ? 2 : 0));
}

/** For the observer, which merges two disks. */
export function storeLocks(mode: Mode, open: i32, losses: i32): void {
  store<u16>(byteOf(mode, mode.levels), open | (losses << 8));
  archive.seal(mode.gradeTag, mode.levels / GRADES_PER_BYTE + 2);
}

function byteOf(mode: Mode, level: i32): usize {
  return archive.payload(mode.gradeTag) + level / GRADES_PER_BYTE;
}

function shiftOf(level: i32): i32 {
  return (level % GRADES_PER_BYTE) * GRADE_BITS;
}
