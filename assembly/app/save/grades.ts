import { codec } from "../../core/codec";
import { Mode } from "../mode";
import { archive } from "./archive";

// The best outcome of each of a mode's levels, from 0 to 3.

const GRADE_BITS: i32 = 2;
const BEST_GRADE: i32 = 3;
const GRADES_PER_BYTE: i32 = 8 / GRADE_BITS;

/** Any bits are good grades, so this only checks that there are enough. */
export function checkGrades(mode: Mode): void {
  for (let level = 0; level < mode.levels; level++) codec.field(0, GRADE_BITS, BEST_GRADE);
}

/** Levels count from 0 here. */
export function gradeOf(mode: Mode, level: i32): i32 {
  return ((<i32>load<u8>(byteOf(mode, level))) >> shiftOf(level)) & BEST_GRADE;
}

export function recordGrade(mode: Mode, level: i32, grade: i32): void {
  const gain = grade - gradeOf(mode, level);
  if (gain <= 0) return;
  const at = byteOf(mode, level);
  store<u8>(at, load<u8>(at) + (gain << shiftOf(level)));
  assert(mode.levels % GRADES_PER_BYTE == 0);
  archive.seal(mode.gradeTag, mode.levels / GRADES_PER_BYTE);
}

function byteOf(mode: Mode, level: i32): usize {
  return archive.payload(mode.gradeTag) + level / GRADES_PER_BYTE;
}

function shiftOf(level: i32): i32 {
  return (level % GRADES_PER_BYTE) * GRADE_BITS;
}
