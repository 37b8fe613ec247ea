import { BitWriter } from "../lib/bits.ts";
import { chooseWords, CLASSIC, LENGTHS, type Target } from "../words/choose.ts";
import { DataModule } from "./module.ts";

// Words are grouped by length, sorted, and cut into blocks that each start on a byte. A word is:
//   - how many letters it shares with the word before (Rice code, 1 low bit);
//   - how much later in the alphabet its next letter is than that word's, less 1 (Rice, 2);
//   - each further letter, as its rank among the followers of the letter before it (Rice, 2);
//   - for each other anagram, a 1 and the swaps of a shuffle that turns the word into it; then a 0.
// The word before a block's first is all "@", the character before A.

const BLOCK_WORDS = 16;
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

/** For each letter, the letters that are written after it, the commonest first. */
function rankFollowers(words: Coded[]): Record<string, string[]> {
  const counts: Record<string, number> = {};
  for (const { word, shared } of words) {
    for (let at = shared; at + 1 < word.length; at++) {
      const pair = word.slice(at, at + 2);
      counts[pair] = (counts[pair] ?? 0) + 1;
    }
  }
  const rank = (first: string): string[] =>
    ALPHABET.filter((next) => counts[first + next]).sort(
      (a, b) => (counts[first + b] ?? 0) - (counts[first + a] ?? 0),
    );
  return Object.fromEntries(ALPHABET.map((letter) => [letter, rank(letter)]));
}

function writeWord(bits: BitWriter, coded: Coded, followers: Record<string, string[]>): void {
  const { word, previous, shared, anagrams } = coded;
  bits.writeRice(shared, 1);
  bits.writeRice(word.charCodeAt(shared) - previous.charCodeAt(shared) - 1, 2);
  for (let at = shared + 1; at < word.length; at++) {
    bits.writeRice(followers[word[at - 1]].indexOf(word[at]), 2);
  }
  for (const anagram of anagrams) {
    bits.write(1, 1);
    const letters = [...word];
    for (let place = word.length - 1; place > 0; place--) {
      const other = letters.indexOf(anagram[place]);
      bits.write(other, 32 - Math.clz32(place));
      [letters[place], letters[other]] = [letters[other], letters[place]];
    }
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
      writeWord(bits, coded, followers);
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
  module.shorts("BLOCK_STARTS", blockStarts);
  module.bytes(
    "FOLLOWERS",
    ALPHABET.flatMap((letter) => ascii(followers[letter].join("").padEnd(ALPHABET.length, "\0"))),
  );
  module.bytes("PACKED_WORDS", bits.bytes, true);
  // The list is closed by a length that no word has.
  module.bytes("BLOCKED_WORDS", [...blocked.flatMap((word) => [word.length, ...ascii(word)]), 255]);
  return module;
}
