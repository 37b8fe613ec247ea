import { Text } from "../../../build/generated/text";
import { Bytes } from "../../core/arrays";
import { codec } from "../../core/codec";
import { GAME_SIZE } from "../../core/game";
import { Wording } from "../../screens/play-screen";
import { addressOf, Code, textAt } from "../../ui/phrase";
import { modes } from "../mode";
import { archive, TAGS } from "./archive";
import { RESUME_TAG } from "./games";
import { checkProgress, PROGRESS_TAG } from "./progress";
import { checkScores } from "./scores";
import { checkSettings, SETTINGS_TAG } from "./settings";

const MAX_LOSSES_NAMED: i32 = 8;
const REPORT_SIZE: i32 = 320;

const gameBeingChecked = memory.data(GAME_SIZE, 8);
const report = Bytes.over(memory.data(REPORT_SIZE), REPORT_SIZE);

/** Reads a section through `codec`, only to check it. Returns false for an unknown tag. */
export function checkSection(tag: i32): bool {
  const mode = modes.owning(tag);
  if (tag == RESUME_TAG) codec.u8(0, u8.MAX_VALUE);
  else if (tag == SETTINGS_TAG) checkSettings();
  else if (tag == PROGRESS_TAG) checkProgress();
  else if (!mode) return false;
  else if (tag == mode.scoreTag) checkScores();
  else mode.makeGame(gameBeingChecked).transfer();
  return true;
}

/** What the damaged sections held, a line each. */
export function lossReport(): Text {
  let at = 0;
  let named = 0;
  let unnamed = (archive.lost & 1) != 0;
  for (let tag = 1; tag < TAGS; tag++) {
    if (((archive.lost >> tag) & 1) == 0) continue;
    const name = nameOf(tag);
    // Damage can look like any tag, even that of a section which was read whole.
    if (name == Text.NOTHING || archive.has(tag) || named++ >= MAX_LOSSES_NAMED) unnamed = true;
    else {
      const mode = modes.owning(tag);
      report[at++] = Code.NewLine;
      if (mode) at = append(at, mode.text(Wording.Title));
      at = append(at, name);
    }
  }
  if (unnamed) at = append(at, Text.LOST_UNKNOWN);
  report[at] = Code.End;
  return textAt(report.address);
}

function nameOf(tag: i32): Text {
  const mode = modes.owning(tag);
  if (mode) return tag == mode.tag ? Text.LOST_GAME : Text.LOST_SCORES;
  if (tag == SETTINGS_TAG) return Text.SETTINGS;
  if (tag == PROGRESS_TAG) return Text.LOST_PROGRESS;
  return tag == RESUME_TAG ? Text.LOST_RESUME : Text.NOTHING;
}

function append(at: i32, text: Text): i32 {
  for (let next = addressOf(text); load<u8>(next) != Code.End; next++)
    report[at++] = load<u8>(next);
  return at;
}
