import { Text } from "../../../build/generated/text";
import { Bytes } from "../../core/arrays";
import { textAt } from "../../core/texts";
import { Wording } from "../../screens/play-screen";
import { appendText, Code } from "../../ui/phrase";
import { ownerOf } from "../mode";
import { archive, TAGS } from "./archive";
import { Tag } from "./tags";

const MAX_LOSSES_NAMED: i32 = 8;
const REPORT_SIZE: i32 = 320;

const report = Bytes.over(memory.data(REPORT_SIZE), REPORT_SIZE);

/** What the damaged sections held, a line each. */
export function lossReport(): Text {
  let at = 0;
  let named = 0;
  let anyUnnamed = false;
  for (let tag = 0; tag < TAGS; tag++) {
    if (!archive.wasLost(tag)) continue;
    const name = nameOf(tag);
    // Damage can look like any tag, even that of a section which was read whole.
    if (name == Text.NOTHING || archive.has(tag) || named++ >= MAX_LOSSES_NAMED) anyUnnamed = true;
    else at = appendText(report, at, Text.lostLine(name), false);
  }
  if (anyUnnamed) at = appendText(report, at, Text.lostLine(Text.LOST_UNKNOWN), false);
  report[at] = Code.End;
  return textAt(report.address);
}

function nameOf(tag: i32): Text {
  const mode = ownerOf(tag);
  if (tag == Tag.Settings) return Text.SETTINGS;
  if (tag == Tag.Resume) return Text.LOST_RESUME;
  if (!mode) return Text.NOTHING;
  if (tag == mode.gradeTag) return mode.gradesName;
  return Text.lostPart(
    mode.text(Wording.Title),
    tag == mode.tag ? Text.LOST_GAME : Text.LOST_SCORES,
  );
}
