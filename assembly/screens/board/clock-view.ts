import { Text } from "../../../build/generated/text";
import { Tune } from "../../../build/generated/tunes";
import { GAUGE_FULL } from "../../match3/board-game";
import { Tick } from "../../match3/driver";
import { Clock } from "../../match3/parts/clock";
import { isLit } from "../../ui/preferences";
import { boardFrame } from "./frame";
import { banner } from "./banner";
import { driver } from "./in-play";
import { panel } from "./panel";

// What is seen and heard of a clock, besides its gauge.

const LOW_GAUGE: i32 = GAUGE_FULL / 8;
const LAST_SECONDS: i32 = 10;

export function presentTick(tick: Tick, clock: Clock): void {
  const seconds = clock.secondsLeft;
  if (tick == Tick.Count) {
    if (driver.count == 0) banner.announce(Text.GO, Tune.RIGHT);
    else banner.announce(Text.countIn(driver.count), Tune.TICK);
  } else if (seconds > 0 && seconds <= LAST_SECONDS) {
    banner.announce(Text.secondsLeft(seconds), Tune.TICK);
    boardFrame.flash();
  }
}

/** While time is short, the frame is heavy and the panel flashes. Returns whether that changed. */
export function showUrgency(isOver: bool, age: i32): bool {
  const isUrgent = panel.level < LOW_GAUGE && !isOver;
  const alarm = isUrgent && isLit(age);
  if (alarm == panel.alarm && isUrgent == boardFrame.isUrgent) return false;
  panel.alarm = alarm;
  boardFrame.isUrgent = isUrgent;
  return true;
}
