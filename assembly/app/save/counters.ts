import { codec } from "../../core/codec";
import { smaller } from "../../core/numbers";
import { Mode } from "../mode";
import { archive } from "./archive";

// A mode's counts of wins and losses, two bytes each.

export function checkCounters(mode: Mode): void {
  for (let index = 0; index < mode.counters; index++) codec.u16(0, u16.MAX_VALUE);
}

export function counterOf(mode: Mode, index: i32): i32 {
  return load<u16>(archive.payload(mode.counterTag) + index * 2);
}

export function addToCounter(mode: Mode, index: i32): void {
  store<u16>(
    archive.payload(mode.counterTag) + index * 2,
    smaller(counterOf(mode, index) + 1, u16.MAX_VALUE),
  );
  archive.seal(mode.counterTag, mode.counters * 2);
}
