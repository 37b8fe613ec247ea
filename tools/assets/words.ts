// Writes the dictionary as `assembly/games/scramble/entry.ts` describes and reads it.

import { cartEnum } from "../lib/asset-files.ts";
import { type Answer, BitWriter, treeAnswers } from "../lib/bits.ts";
import { chooseWords, CLASSIC, LENGTHS, type Target } from "../words/choose.ts";
import { DataModule } from "./module.ts";

const Question = Object.fromEntries(cartEnum("assembly/games/scramble/entry.ts", "Question"));
const ROWS = 27;
const COLUMNS = 32;
const LETTER_BITS = 5;
/** More would take less memory, and longer to look a word up. */
const BOOKMARK_WORDS = 16;
const LONGEST = Math.max(...LENGTHS);

function contextOf(table: number, row: number, column: number): number {
  return (table * ROWS + row) * COLUMNS + column;
}

function ascii(letters: string): number[] {
  return [...Buffer.from(letters, "ascii")];
}

/** From 1 for A. */
function numbered(word: string): number[] {
  return ascii(word).map((code) => code % COLUMNS);
}

function wordAnswers(word: string, previous: string): Answer[] {
  const isLonger = contextOf(Question.IsThereMore, ROWS - 1, 0);
  const answers: Answer[] = Array(word.length - previous.length).fill([isLonger, 1]);
  answers.push([isLonger, 0]);
  const earlier = word.length > previous.length ? [0] : numbered(previous);
  let differs = 0;
  numbered(word).forEach((letter, place, letters) => {
    const before = letters[place - 1] ?? 0;
    if (differs) {
      const table = Question.LetterBit + Math.min(word.length - 1 - place, 2);
      answers.push(...treeAnswers(contextOf(table, before, 0), letter, LETTER_BITS));
      return;
    }
    for (let offered = earlier[place]; offered <= letter; offered++) {
      const table = Question.IsItLater + 2 * Math.min(place, 2) + differs;
      answers.push([contextOf(table, before, offered), Number(offered < letter)]);
      if (offered < letter) differs = 1;
    }
  });
  return answers;
}

function anagramAnswers(anagram: string, word: string): Answer[] {
  const [wanted, letters] = [numbered(anagram), numbered(word)];
  const last = word.length - 1;
  const answers: Answer[] = [];
  for (let place = 0; place < last; place++) {
    const next = letters.indexOf(wanted[place], place);
    for (let offered = place; offered <= next && offered < last; offered++) {
      const table = Question.IsItNext + Math.min(last - 1 - offered, 2);
      const context = contextOf(table, letters[place - 1] ?? 0, letters[offered]);
      answers.push([context, Number(offered === next)]);
    }
    [letters[place], letters[next]] = [letters[next], letters[place]];
  }
  return answers;
}

function entryAnswers({ word, anagrams }: Target, previous: string): Answer[] {
  const isThereMore = (count: number): Answer => [
    contextOf(Question.IsThereMore, 1 + count, word.length),
    Number(count < anagrams.length),
  ];
  return [
    ...wordAnswers(word, previous),
    ...anagrams.flatMap((anagram, count) => [isThereMore(count), ...anagramAnswers(anagram, word)]),
    isThereMore(anagrams.length),
  ];
}

function bookmark(position: number, previous: string): number[] {
  const bytes = Buffer.alloc(8 + LONGEST);
  bytes.writeInt32LE(position);
  bytes.writeInt32LE(previous.length, 4);
  bytes.write(previous, 8, "ascii");
  return [...bytes];
}

export function packWords(): DataModule {
  const { targets, blocked } = chooseWords();
  const groups = LENGTHS.map((length) => targets.filter(({ word }) => word.length === length));
  const bookmarks: number[] = [];
  const answers: Answer[] = [];
  groups.flat().forEach((target, index, all) => {
    const previous = all[index - 1]?.word ?? "";
    if (index % BOOKMARK_WORDS === 0) bookmarks.push(...bookmark(answers.length, previous));
    answers.push(...entryAnswers(target, previous));
  });
  const bits = new BitWriter();
  for (const [, isYes] of answers) bits.write(isYes, 1);
  // The rest of memory is compressed as if a 0 stood before it.
  const words = [...bookmarks, ...bits.bytes, 0];
  const locate = (word: string): number[] => [
    word.length,
    groups[LENGTHS.indexOf(word.length)].findIndex((target) => target.word === word),
  ];

  const module = new DataModule();
  module.bytes("WORDS", words, answers);
  module.constant("WORDS_SIZE", words.length);
  module.constant("WORD_BITS_AT", bookmarks.length);
  module.constant("WORD_TOTAL", targets.length);
  module.constant("BOOKMARK_WORDS", BOOKMARK_WORDS);
  module.constant("MAX_ANSWERS", 1 + Math.max(...targets.map((target) => target.anagrams.length)));
  module.constant("CLASSIC_COUNT", CLASSIC.length);
  module.shorts("CLASSIC_WORDS", CLASSIC.flatMap(locate));
  module.shorts(
    "WORD_COUNTS",
    groups.map((group) => group.length),
  );
  // The list is closed by a length that no word has.
  module.bytes("BLOCKED_WORDS", [...blocked.flatMap((word) => [word.length, ...ascii(word)]), 255]);
  return module;
}
