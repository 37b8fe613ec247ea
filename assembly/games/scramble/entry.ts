import {
  BOOKMARK_WORDS,
  MAX_ANSWERS,
  WORD_BITS_AT,
  WORD_TOTAL,
  WORDS,
} from "../../../build/generated/words";
import { Bytes } from "../../core/arrays";
import { LETTER_A } from "../../core/ascii";
import { Decoder } from "../../core/decoder";
import { bytesInside } from "../../core/memory";
import { smaller } from "../../core/numbers";
import { LONGEST, matches, SHORTEST, wordCount } from "./dictionary";

// The dictionary lists its words by length and then by the alphabet, as a bit for the answer to each
// question below. `WORDS` holds a bookmark for every so many words, and then those bits. The cart's
// file has the same answers compressed, and `start()` reads them once to write both.

/** Each has tables of contexts from this one up. The packer reads this enum. */
export const enum Question {
  /** Is there another anagram? And in the last row: is this word longer than the one before? */
  IsThereMore = 0,
  /** Up to the first letter that differs from the word before: is it later in the alphabet? */
  IsItLater = 1,
  /** After that: the next of the letter's five bits. */
  LetterBit = 7,
  /** In an anagram, of each letter not yet placed: does it come next? */
  IsItNext = 10,
}

/** A table has a row for each letter that may come before, and one for none. */
const ROWS: i32 = 27;
const COLUMNS: i32 = 32;
/** The bits of an ASCII capital that number it from 1. */
const LETTER_BITS: i32 = COLUMNS - 1;
const BEFORE_A: i32 = LETTER_A - 1;

/** Each answer is in ASCII capitals, and closed by a 0. */
const ANSWER_SIZE: i32 = LONGEST + 1;
const ANSWERS_AT: i32 = <i32>offsetof<Entry>();
export const ENTRY_SIZE: i32 = ANSWERS_AT + MAX_ANSWERS * ANSWER_SIZE;
/** A bookmark is an entry from its `position` to the end of its word. */
const BOOKMARK_AT: i32 = <i32>offsetof<Entry>("position");
const BOOKMARK_SIZE: i32 = ANSWERS_AT + LONGEST - BOOKMARK_AT;

/** A word of the dictionary, with every other real word of its letters. */
@unmanaged
export class Entry {
  /** Null, but while the dictionary is being unpacked. */
  private decoder: Decoder | null;
  private answerCount: i32;
  /** Of the next bit to read. */
  private position: i32;
  length: i32;

  get word(): Bytes {
    return this.answer(0);
  }

  /** Reads one of the words of a length. */
  lookUp(length: i32, index: i32): void {
    while (--length >= SHORTEST) index += wordCount(length);
    memory.copy(changetype<usize>(this) + BOOKMARK_AT, bookmarkBefore(index), BOOKMARK_SIZE);
    for (let skip = index % BOOKMARK_WORDS; skip >= 0; skip--) this.readNext();
  }

  /** Whether these letters spell the word, or another real word of its letters. */
  isAnswer(letters: Bytes): bool {
    for (let index = 0; index < this.answerCount; index++) {
      if (matches(this.answer(index).address, letters.address, this.length)) return true;
    }
    return false;
  }

  /** Fills `WORDS`, which must be all zeros, as this entry must. */
  unpackDictionary(decoder: Decoder): void {
    this.decoder = decoder;
    for (let index = 0; index < WORD_TOTAL; index++) {
      if (index % BOOKMARK_WORDS == 0)
        memory.copy(bookmarkBefore(index), changetype<usize>(this) + BOOKMARK_AT, BOOKMARK_SIZE);
      this.readNext();
    }
  }

  private answer(index: i32): Bytes {
    assert(index < MAX_ANSWERS);
    return bytesInside<Entry>(this, ANSWERS_AT + index * ANSWER_SIZE, ANSWER_SIZE);
  }

  private readNext(): void {
    while (this.ask(Question.IsThereMore, ROWS - 1, 0)) {
      this.length++;
      this.word[0] = BEFORE_A;
    }
    this.readWord();
    this.answerCount = 1;
    while (this.ask(Question.IsThereMore, this.answerCount, this.length))
      this.readAnagram(this.answer(this.answerCount++));
  }

  private readWord(): void {
    const word = this.word;
    let differs = 0;
    let before = 0;
    for (let place = 0; place < this.length; place++) {
      let letter = 1;
      if (differs) {
        const table = Question.LetterBit + smaller(this.length - 1 - place, 2);
        while (letter < COLUMNS) letter += letter + this.ask(table, before, letter);
        letter &= LETTER_BITS;
      } else {
        const table = Question.IsItLater + 2 * smaller(place, 2);
        for (
          letter = word[place] & LETTER_BITS;
          this.ask(table + differs, before, letter);
          letter++
        )
          differs = 1;
      }
      word[place] = BEFORE_A + letter;
      before = letter;
    }
  }

  private readAnagram(anagram: Bytes): void {
    const last = this.length - 1;
    let before = 0;
    memory.copy(anagram.address, this.word.address, LONGEST);
    for (let place = 0; place < last; place++) {
      let next = place;
      for (; next < last; next++) {
        const table = Question.IsItNext + smaller(last - 1 - next, 2);
        if (this.ask(table, before, anagram[next] & LETTER_BITS)) break;
      }
      anagram.swap(place, next);
      before = anagram[place] & LETTER_BITS;
    }
  }

  /** The next answer. Its table, row and column matter only to the decoder. */
  private ask(table: i32, row: i32, column: i32): i32 {
    const position = this.position;
    const byte = WORDS + WORD_BITS_AT + (position >> 3);
    const decoder = this.decoder;
    this.position = position + 1;
    if (!decoder) return ((<i32>load<u8>(byte)) >> (position & 7)) & 1;
    const answer = decoder.answer((table * ROWS + row) * COLUMNS + column);
    if (answer) store<u8>(byte, (<i32>load<u8>(byte)) | (1 << (position & 7)));
    return answer;
  }
}

function bookmarkBefore(index: i32): usize {
  return WORDS + (index / BOOKMARK_WORDS) * BOOKMARK_SIZE;
}
