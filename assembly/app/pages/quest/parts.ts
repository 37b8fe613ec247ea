import { Text } from "../../../../build/generated/text";
import { item } from "../../../core/texts";
import { STAGES, STAGES_PER_CHAPTER } from "../../../games/quest/stages";
import { gradeOf } from "../../save/grades";
import { session } from "../../session";

// The calculator's parts. Each is a chapter, and the chapter's last stage mends it.

export const PARTS: i32 = STAGES / STAGES_PER_CHAPTER;

function lastStageOf(part: i32): i32 {
  return (part + 1) * STAGES_PER_CHAPTER;
}

export function isMended(part: i32): bool {
  return gradeOf(session.mode, lastStageOf(part) - 1) > 0;
}

/** Its name, and that it is mended or what would mend it. */
export function describePart(part: i32): Text {
  const state = isMended(part) ? Text.MENDED : Text.toMend(lastStageOf(part));
  return Text.partLine(item(Text.PARTS, part), state);
}

export function countStars(): i32 {
  let stars = 0;
  for (let stage = 0; stage < STAGES; stage++) stars += gradeOf(session.mode, stage);
  return stars;
}
