import { BitWriter } from "../lib/bits.ts";
import { chooseWords, CLASSIC, LENGTHS, type Target } from "../words/choose.ts";
import { DataModule } from "./module.ts";

// Words are grouped by length, sorted, and cut into blocks that each start on a byte. A word is:
//   - how many letters it shares with the word before (Rice code, 1 low bit);
//   - how much later in the alphabet its next letter is than that word's, less 1 (Rice, 2);
//   - each further letter, as its rank among the followers of the letter before it (Rice, with
//     the low bits that suit that letter);
//   - for each other anagram, a 1 and all its letters but the last; then a 0. Such a letter is its
//     rank among those followers that are still to be placed (Rice, 1 for the first and then 0).
// "@", the character before A, stands before an anagram, and fills the word before a block's first.

const BLOCK_WORDS = 32;
/** An anagram's letters have fewer rivals, so their order matters less to them. */
const ANAGRAM_WEIGHT = 0.2;
const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

interface Coded extends Target {
  previous: string;
  shared: number;
}

function frontCode(targets: Target[]): Coded[] {
  return targets.map((target, index) => {
    const startsBlock = index % BLOCK_WORDS === 0;
    const previous = startsBlock ? "@".repeat(target.word.length) : targets[index - 1].word;
    const shared = [...target.word].findIndex((letter, at) => letter !== previous[at]);
    return { ...target, previous, shared };
  });
}

/** For "@" and each letter, the whole alphabet: the commonest after it first. */
function rankFollowers(words: Coded[]): Record<string, string[]> {
  const counts: Record<string, number> = {};
  const count = (word: string, from: number, weight: number): void => {
    for (let at = from; at + 1 < word.length; at++) {
      const pair = word.slice(at, at + 2);
      counts[pair] = (counts[pair] ?? 0) + weight;
    }
  };
  for (const { word, shared, anagrams } of words) {
    count(word, shared, 1);
    for (const anagram of anagrams) count(`@${anagram}`, 0, ANAGRAM_WEIGHT);
  }
  const rank = (first: string): string[] =>
    ALPHABET.toSorted((a, b) => (counts[first + b] ?? 0) - (counts[first + a] ?? 0));
  return Object.fromEntries(["@", ...ALPHABET].map((letter) => [letter, rank(letter)]));
}

function writeAnagram(bits: BitWriter, anagram: string, followers: Record<string, string[]>): void {
  for (let at = 0; at + 1 < anagram.length; at++) {
    const choices = followers[anagram[at - 1] ?? "@"].filter((each) => anagram.includes(each, at));
    bits.writeRice(choices.indexOf(anagram[at]), at === 0 ? 1 : 0);
  }
}

/** For each letter, the low bits with which the ranks of its followers take least room. */
function chooseLowBits(
  words: Coded[],
  followers: Record<string, string[]>,
): Record<string, number> {
  const costs = Object.fromEntries(ALPHABET.map((letter) => [letter, [0, 0, 0]]));
  for (const { word, shared } of words) {
    for (let at = shared + 1; at < word.length; at++) {
      const rank = followers[word[at - 1]].indexOf(word[at]);
      costs[word[at - 1]] = costs[word[at - 1]].map(
        (cost, lowBits) => cost + (rank >> lowBits) + lowBits,
      );
    }
  }
  return Object.fromEntries(
    ALPHABET.map((letter) => [letter, costs[letter].indexOf(Math.min(...costs[letter]))]),
  );
}

function writeWord(
  bits: BitWriter,
  coded: Coded,
  followers: Record<string, string[]>,
  lowBits: Record<string, number>,
): void {
  const { word, previous, shared, anagrams } = coded;
  bits.writeRice(shared, 1);
  bits.writeRice(word.charCodeAt(shared) - previous.charCodeAt(shared) - 1, 2);
  for (let at = shared + 1; at < word.length; at++) {
    bits.writeRice(followers[word[at - 1]].indexOf(word[at]), lowBits[word[at - 1]]);
  }
  for (const anagram of anagrams) {
    bits.write(1, 1);
    writeAnagram(bits, anagram, followers);
  }
  bits.write(0, 1);
}

function ascii(letters: string): number[] {
  return [...Buffer.from(letters, "ascii")];
}

export function packWords(): DataModule {
  const { targets, blocked } = chooseWords();
  const groups = LENGTHS.map((length) =>
    frontCode(targets.filter((t) => t.word.length === length)),
  );
  const followers = rankFollowers(groups.flat());
  const lowBits = chooseLowBits(groups.flat(), followers);
  const bits = new BitWriter();
  const firstBlocks: number[] = [];
  const blockStarts: number[] = [];
  for (const group of groups) {
    firstBlocks.push(blockStarts.length);
    group.forEach((coded, index) => {
      if (index % BLOCK_WORDS === 0) {
        bits.alignToByte();
        blockStarts.push(bits.bytes.length);
      }
      writeWord(bits, coded, followers, lowBits);
    });
  }
  const locate = (word: string): number[] => [
    word.length,
    groups[LENGTHS.indexOf(word.length)].findIndex((target) => target.word === word),
  ];

  const module = new DataModule();
  module.constant("WORD_TOTAL", targets.length);
  module.constant("BLOCK_WORDS", BLOCK_WORDS);
  module.constant("MAX_ANSWERS", 1 + Math.max(...targets.map((target) => target.anagrams.length)));
  module.constant("CLASSIC_COUNT", CLASSIC.length);
  module.shorts("CLASSIC_WORDS", CLASSIC.flatMap(locate));
  module.shorts(
    "WORD_COUNTS",
    groups.map((group) => group.length),
  );
  module.bytes("FIRST_BLOCKS", firstBlocks);
  module.bytes(
    "BLOCK_SIZES",
    blockStarts.slice(1).map((start, block) => start - blockStarts[block]),
  );
  module.bytes(
    "FOLLOWERS",
    Object.values(followers).flatMap((letters) => ascii(letters.join(""))),
  );
  module.bytes("LOW_BITS", Object.values(lowBits));
  module.bytes("PACKED_WORDS", bits.bytes, true);
  // The list is closed by a length that no word has.
  module.bytes("BLOCKED_WORDS", [...blocked.flatMap((word) => [word.length, ...ascii(word)]), 255]);
  return module;
}
