import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { packWords } from "../../tools/assets/words.ts";
import { loadRules } from "../../tools/rules/rules.ts";
import { chooseWords, LENGTHS, sortedLetters } from "../../tools/words/choose.ts";
import { allWords, offensiveWords } from "../../tools/words/sources.ts";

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

test("the dictionary never changes, so that codes and saves stay valid", () => {
  assert.equal(
    createHash("sha256").update(JSON.stringify(dictionary)).digest("hex"),
    "7b89c92830cb7c32ffb86f19e65521ccd39a355ee865bf024f8ba05bf87d98ee",
  );
});

test("it has at least 3,000 words in at most 14 KiB", () => {
  assert.ok(words.size >= 3000);
  assert.ok(Buffer.concat(packWords().assets.map(({ bytes }) => bytes)).length <= 14 * 1024);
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
  const offensive = new RegExp(
    offensiveWords()
      .filter((word) => word.length >= 3)
      .join("|"),
  );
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
