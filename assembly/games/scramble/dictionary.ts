import { BLOCKED_WORDS, WORD_COUNTS } from "../../../build/generated/words";
import { Bytes } from "../../core/arrays";

export const SHORTEST: i32 = 4;
export const LONGEST: i32 = 10;

/** How many words have this many letters. */
export function wordCount(length: i32): i32 {
  return load<u16>(WORD_COUNTS + ((length - SHORTEST) << 1));
}

/** Whether a word that must never be shown stands anywhere in these letters. */
export function holdsBlockedWord(letters: Bytes, length: i32): bool {
  let present = 0;
  for (let at = 0; at < length; at++) present |= 1 << letters[at];
  // Each entry is a length and then letters; the shortest come first.
  let size = 0;
  for (let entry = BLOCKED_WORDS; (size = load<u8>(entry)) <= length; entry += size + 1) {
    if (((present >> load<u8>(entry, 1)) & 1) == 0) continue;
    if (((present >> load<u8>(entry, 2)) & (present >> load<u8>(entry, 3)) & 1) == 0) continue;
    for (let at = 0; at + size <= length; at++) {
      if (matches(entry + 1, letters.address + at, size)) return true;
    }
  }
  return false;
}

export function matches(a: usize, b: usize, length: i32): bool {
  for (const end = a + length; a < end;) {
    if (load<u8>(a++) != load<u8>(b++)) return false;
  }
  return true;
}
