import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { packWords } from "../../tools/assets/words.ts";
import { encode } from "../../tools/build/encoder.ts";
import { loadRules } from "../../tools/rules/rules.ts";
import { chooseWords, LENGTHS, sortedLetters } from "../../tools/words/choose.ts";
import { allWords, ownList, unfitForRacks } from "../../tools/words/sources.ts";

const dictionary = chooseWords();
const words = new Set(dictionary.targets.map(({ word }) => word));
const rules = loadRules();
const read = (address, length) =>
  Buffer.from(rules.memory.subarray(address, address + length)).toString();

/** Has the cart unpack each target in turn. */
function forEachUnpacked(check) {
  for (const length of LENGTHS) {
    dictionary.targets
      .filter(({ word }) => word.length === length)
      .forEach((target, index) => check(target, read(rules.unpackWord(length, index), length)));
  }
}

const digest = (list) => createHash("sha256").update(list.join()).digest("hex");

test("the words that are dealt never change, so that codes and saves stay valid", () => {
  assert.equal(
    digest([...words]),
    "a2620ac03e8f70d8d0f9c39986c8a451f8dc73c73d7bbb34df96692c84f625cf",
  );
});

test("nor do the accepted and the blocked words, on which a code's racks depend", () => {
  assert.equal(
    digest(dictionary.targets.map(({ word, anagrams }) => [word, ...anagrams].join(" "))),
    "e7c8f47cd59b525ba2a5b3b836eae0f247399b08d9b8a8ae7b1bcaea29c91c39",
  );
  assert.equal(
    digest(dictionary.blocked),
    "439f07509e94d0b94ec7623d5b362bc53a2760f86668752f6f5b7a863c35da0e",
  );
});

test("it has at least 3,000 words in at most 10 KiB of the file", () => {
  assert.ok(words.size >= 3000);
  const sizes = packWords().assets.map(({ bytes, answers }) => (answers ? encode(answers) : bytes));
  assert.ok(Buffer.concat(sizes).length <= 10 * 1024);
});

test("it leaves out plurals, inflections and offensive words, but not their lookalikes", () => {
  for (const word of [
    "BOOKS",
    "WENT",
    "WALKED",
    "RUNNING",
    "BIGGER",
    "MICE",
    "SUICIDE",
    "SLAVE",
    "THIS",
  ]) {
    assert.ok(!words.has(word), word);
  }
  for (const word of ["STRING", "SPRING", "MORNING", "TEACHER", "GLASS", "HUNDRED"])
    assert.ok(words.has(word), word);
});

test("every word unpacks to what was packed", () => {
  forEachUnpacked(({ word }, unpacked) => assert.equal(unpacked, word));
});

test("every real anagram of every word is accepted", () => {
  const real = new Map();
  for (const word of allWords())
    real.set(sortedLetters(word), [...(real.get(sortedLetters(word)) ?? []), word]);
  forEachUnpacked(({ word }) => {
    const rack = rules.dealRack(1);
    for (const anagram of real.get(sortedLetters(word))) {
      rules.memory.set(Buffer.from(anagram), rack);
      assert.ok(rules.rackIsAnswer(), `${anagram} for ${word}`);
    }
  });
});

test("every word, shuffled or mixed, keeps its letters and is never an answer or offensive", () => {
  const real = allWords();
  const offensive = new RegExp(unfitForRacks().join("|"));
  forEachUnpacked(({ word }) => {
    for (let code = 1; code <= 12; code++) {
      const address = rules.dealRack(code * 7919);
      const dealt = read(address, word.length);
      rules.mixRack();
      for (const rack of [dealt, read(address, word.length)]) {
        assert.ok(
          sortedLetters(rack) === sortedLetters(word) && !real.has(rack) && !offensive.test(rack),
          rack,
        );
      }
    }
  });
});

function accepts(target, guess) {
  const index = dictionary.targets
    .filter(({ word }) => word.length === target.length)
    .findIndex(({ word }) => word === target);
  assert.ok(index >= 0, target);
  rules.unpackWord(target.length, index);
  rules.memory.set(Buffer.from(guess), rules.dealRack(1));
  return rules.rackIsAnswer() === 1;
}

test("accented, British and word-game words are accepted, and slurs and nonsense are not", () => {
  assert.ok(accepts("FACE", "CAFE") && accepts("GOAL", "GAOL") && accepts("CONTOUR", "CROUTON"));
  assert.ok(!accepts("SKIP", "SPIK") && !accepts("OFFER", "REFFO") && !accepts("FACE", "FCAE"));
  const slurs = ownList("slurs").flatMap((slur) => [slur, `${slur}S`]);
  assert.deepEqual(
    dictionary.targets.flatMap(({ anagrams }) => anagrams.filter((word) => slurs.includes(word))),
    [],
  );
});
