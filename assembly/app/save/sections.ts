import { SCRATCH } from "../../core/scratch";
import { ownerOf } from "../mode";
import { checkCounters } from "./counters";
import { checkGrades } from "./grades";
import { checkResume } from "./resume";
import { checkScores } from "./scores";
import { checkSettings } from "./settings";
import { Tag } from "./tags";

/** Reads a section through `codec`, only to check it. Returns false for an unknown tag. */
export function checkSection(tag: i32): bool {
  const mode = ownerOf(tag);
  if (tag == Tag.Resume) checkResume();
  else if (tag == Tag.Settings) checkSettings();
  else if (!mode) return false;
  else if (tag == mode.scoreTag) checkScores();
  else if (tag == mode.gradeTag) checkGrades(mode);
  else if (tag == mode.counterTag) checkCounters(mode);
  // A saved game is checked by loading it, into a block that is never played.
  else mode.makeGame(SCRATCH).transfer();
  return true;
}
