import { Text } from "../../../build/generated/text";
import { Bytes } from "../../core/arrays";
import { item } from "../../core/texts";
import { bytesInside } from "../../core/memory";
import { KINDS } from "../../match3/piece";
import { Thing } from "./things";

export const GOALS: i32 = 2;
export const GOALS_SIZE: i32 = 2 * GOALS;

/** What a stage asks for. A stage with one goal has a second of nothing. */
@unmanaged
export class Goals {
  /** A kind or a `Thing` for each goal. */
  get what(): Bytes {
    return bytesInside<Goals>(this, 0, GOALS);
  }

  /** How many each still needs. */
  get toGo(): Bytes {
    return bytesInside<Goals>(this, GOALS, GOALS);
  }

  get areMet(): bool {
    return this.toGo[0] + this.toGo[1] == 0;
  }

  copy(other: Goals): void {
    store<u32>(changetype<usize>(this), load<u32>(changetype<usize>(other)));
  }

  /** Whether one of them still needs any of these. */
  want(what: i32): bool {
    const goal = this.goalOf(what);
    return this.what[goal] == what && this.toGo[goal] > 0;
  }

  /** One of these has been cleared. */
  count(what: i32): void {
    if (this.want(what)) this.toGo[this.goalOf(what)]--;
  }

  /** A line for each that is unfinished. */
  inWords(): Text {
    const what = this.what;
    const toGo = this.toGo;
    const second =
      toGo[1] == 0 ? Text.NOTHING : Text.secondGoalLine(what[1], nameOf(what[1]), toGo[1]);
    return toGo[0] == 0 ? second : Text.goalLines(what[0], nameOf(what[0]), toGo[0], second);
  }

  inIcons(): Text {
    const what = this.what;
    const second = what[1] == 0 ? Text.NOTHING : Text.secondGoal(what[1], this.toGo[1]);
    return Text.goals(what[0], this.toGo[0], second);
  }

  private goalOf(what: i32): i32 {
    return i32(this.what[1] == what);
  }
}

function nameOf(what: i32): Text {
  if (what <= KINDS) return item(Text.KIND_GOALS, what - 1);
  return item(Text.THING_GOALS, (what - Thing.StuckKey) / (Thing.Battery - Thing.StuckKey));
}
