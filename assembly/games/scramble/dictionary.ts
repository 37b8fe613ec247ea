import {
  BLOCK_STARTS,
  BLOCK_WORDS,
  BLOCKED_WORDS,
  FIRST_BLOCKS,
  FOLLOWERS,
  MAX_ANSWERS,
  PACKED_WORDS,
  WORD_COUNTS,
} from "../../../build/generated/words";
import { Bytes } from "../../core/arrays";
import { LETTER_A } from "../../core/ascii";
import { unpacker } from "../../core/codec";

// The packed format is described where it is written, in tools/assets/words.ts.

export const SHORTEST: i32 = 4;
export const LONGEST: i32 = 10;

/** The word last looked up, in ASCII capitals and closed by a 0. */
export const word = Bytes.over(memory.data(LONGEST + 1), LONGEST + 1);
/** Every right answer to it, `LONGEST` bytes each, closed by an empty one. */
const answers = Bytes.over(memory.data((MAX_ANSWERS + 1) * LONGEST), (MAX_ANSWERS + 1) * LONGEST);

/** How many words have this many letters. */
export function wordCount(length: i32): i32 {
  return load<u16>(WORD_COUNTS + ((length - SHORTEST) << 1));
}

/** Unpacks one of the words of a length, with its anagrams. */
export function lookUp(length: i32, index: i32): void {
  const block = load<u8>(FIRST_BLOCKS + length - SHORTEST) + index / BLOCK_WORDS;
  unpacker.startReading(PACKED_WORDS + load<u16>(BLOCK_STARTS + (block << 1)), 0);
  memory.fill(word.address, 0, LONGEST + 1);
  memory.fill(word.address, <u8>(LETTER_A - 1), length);
  for (let skip = index % BLOCK_WORDS; skip >= 0; skip--) {
    unpackWord(length);
    unpackAnagrams(length);
  }
}

/** Whether these letters spell the word last looked up, or another real word of its letters. */
export function isAnswer(letters: Bytes, length: i32): bool {
  for (let at = 0; answers[at] != 0; at += LONGEST) {
    if (matches(answers.address + at, letters.address, length)) return true;
  }
  return false;
}

/** Whether a word that must never be shown stands anywhere in these letters. */
export function holdsBlockedWord(letters: Bytes, length: i32): bool {
  let present = 0;
  for (let at = 0; at < length; at++) present |= 1 << letters[at];
  // Each entry is a length and then letters; the shortest come first.
  for (let entry = BLOCKED_WORDS; <i32>load<u8>(entry) <= length; entry += load<u8>(entry) + 1) {
    const size = <i32>load<u8>(entry);
    const firstTwo = (1 << load<u8>(entry, 1)) | (1 << load<u8>(entry, 2));
    if ((present & firstTwo) != firstTwo) continue;
    for (let at = 0; at + size <= length; at++) {
      if (matches(entry + 1, letters.address + at, size)) return true;
    }
  }
  return false;
}

function matches(a: usize, b: usize, length: i32): bool {
  for (const end = a + length; a < end;) {
    if (load<u8>(a++) != load<u8>(b++)) return false;
  }
  return true;
}

/** A Rice code: the high part in unary, then `lowBits` more. */
function takeRice(lowBits: i32): i32 {
  const high = ctz(unpacker.take(32));
  unpacker.position -= 31 - high;
  return (high << lowBits) | unpacker.take(lowBits);
}

function unpackWord(length: i32): void {
  let at = takeRice(1);
  word[at] += 1 + takeRice(2);
  while (++at < length) {
    word[at] = load<u8>(FOLLOWERS + (word[at - 1] - LETTER_A) * 26 + takeRice(2));
  }
}

function unpackAnagrams(length: i32): void {
  let at = 0;
  memory.copy(answers.address, word.address, LONGEST);
  while (unpacker.take(1) == 1) {
    at += LONGEST;
    memory.copy(answers.address + at, word.address, LONGEST);
    for (let place = length - 1; place > 0; place--) {
      const other = at + unpacker.take(32 - clz(place));
      const letter = answers[other];
      answers[other] = answers[at + place];
      answers[at + place] = letter;
    }
  }
  answers[at + LONGEST] = 0;
}
