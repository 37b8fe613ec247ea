import { allModes } from "../../../assembly/app/mode";
import { maxPayloadOf } from "../../../assembly/app/save/archive";

// Compiled into a cart, for tests to read its mode table.

export function modeCount(): i32 {
  return allModes.count;
}

export function gameTag(row: i32): i32 {
  return allModes.at(row).tag;
}

export function scoreTag(row: i32): i32 {
  return allModes.at(row).scoreTag;
}

export function gradeTag(row: i32): i32 {
  return allModes.at(row).gradeTag;
}

export function counterTag(row: i32): i32 {
  return allModes.at(row).counterTag;
}

export function maxPayload(tag: i32): i32 {
  return maxPayloadOf(tag);
}
