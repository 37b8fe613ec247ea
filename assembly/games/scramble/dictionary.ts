import {
  BLOCK_SIZES,
  BLOCK_WORDS,
  BLOCKED_WORDS,
  FIRST_BLOCKS,
  FOLLOWERS,
  LOW_BITS,
  MAX_ANSWERS,
  PACKED_WORDS,
  WORD_COUNTS,
} from "../../../build/generated/words";
import { Bytes } from "../../core/arrays";
import { LETTER_A } from "../../core/ascii";
import { unpacker } from "../../core/codec";
import { bytesInside } from "../../core/memory";

// The packed format is described where it is written, in tools/assets/words.ts.

export const SHORTEST: i32 = 4;
export const LONGEST: i32 = 10;

const BEFORE_A: i32 = LETTER_A - 1;

/** Each answer is in ASCII capitals, and closed by a 0. */
const ANSWER_SIZE: i32 = LONGEST + 1;
const ANSWERS_AT: i32 = <i32>offsetof<Entry>();
export const ENTRY_SIZE: i32 = ANSWERS_AT + MAX_ANSWERS * ANSWER_SIZE;

/** A word of the dictionary, with every other real word of its letters. */
@unmanaged
export class Entry {
  length: i32;
  private answerCount: i32;

  get word(): Bytes {
    return this.answer(0);
  }

  /** Unpacks one of the words of a length. */
  lookUp(length: i32, index: i32): void {
    const block = load<u8>(FIRST_BLOCKS + length - SHORTEST) + index / BLOCK_WORDS;
    const word = this.word;
    let start = PACKED_WORDS;
    for (let before = 0; before < block; before++) start += load<u8>(BLOCK_SIZES + before);
    unpacker.startReading(start, 0);
    this.length = length;
    memory.fill(word.address, 0, ANSWER_SIZE);
    memory.fill(word.address, <u8>BEFORE_A, length);
    for (let skip = index % BLOCK_WORDS; skip >= 0; skip--) {
      unpackWord(word, length);
      for (this.answerCount = 1; unpacker.take(1) == 1; this.answerCount++) {
        if (skip == 0) unpackAnagram(word, this.answer(this.answerCount), length);
        else for (let place = 0; place < length - 1; place++) takeAnagramRank(place);
      }
    }
  }

  /** Whether these letters spell the word, or another real word of its letters. */
  isAnswer(letters: Bytes): bool {
    for (let index = 0; index < this.answerCount; index++) {
      if (matches(this.answer(index).address, letters.address, this.length)) return true;
    }
    return false;
  }

  private answer(index: i32): Bytes {
    assert(index < MAX_ANSWERS);
    return bytesInside<Entry>(this, ANSWERS_AT + index * ANSWER_SIZE, ANSWER_SIZE);
  }
}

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

function follower(letter: i32, rank: i32): i32 {
  return load<u8>(FOLLOWERS + (letter - BEFORE_A) * 26 + rank);
}

/** Turns a word into the next one of its block. */
function unpackWord(word: Bytes, length: i32): void {
  let at = unpacker.takeRice(1);
  word[at] += 1 + unpacker.takeRice(2);
  while (++at < length) {
    const before = word[at - 1];
    word[at] = follower(before, unpacker.takeRice(load<u8>(LOW_BITS + before - LETTER_A)));
  }
}

function takeAnagramRank(place: i32): i32 {
  return unpacker.takeRice(i32(place == 0));
}

function unpackAnagram(word: Bytes, anagram: Bytes, length: i32): void {
  memory.copy(anagram.address, word.address, ANSWER_SIZE);
  let before = BEFORE_A;
  for (let place = 0; place < length - 1; place++) {
    let at = 0;
    for (let rank = 0, toPass = takeAnagramRank(place); toPass >= 0; rank++) {
      const letter = follower(before, rank);
      for (at = place; at < length && anagram[at] != letter;) at++;
      if (at < length) toPass--;
    }
    anagram.swap(place, at);
    before = anagram[place];
  }
}
