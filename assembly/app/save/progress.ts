import { codec } from "../../core/codec";
import { LEVELS } from "../../games/puzzles/levels";
import { Grade } from "../../games/puzzles/puzzles";
import { archive } from "./archive";

export const PROGRESS_TAG: i32 = 15;

/** Two bits a puzzle. */
const LENGTH: i32 = LEVELS / 4;

export function checkProgress(): void {
  for (let index = 0; index < LENGTH; index++) codec.u8(0, u8.MAX_VALUE);
}

/** The best grade so far for a puzzle, counted from 0. */
export function gradeOf(index: i32): Grade {
  return ((<i32>load<u8>(archive.payload(PROGRESS_TAG) + (index >> 2))) >> ((index & 3) << 1)) & 3;
}

export function recordGrade(index: i32, grade: Grade): void {
  const gain = grade - gradeOf(index);
  if (gain <= 0) return;
  const at = archive.payload(PROGRESS_TAG) + (index >> 2);
  store<u8>(at, load<u8>(at) + (gain << ((index & 3) << 1)));
  archive.seal(PROGRESS_TAG, LENGTH);
}
