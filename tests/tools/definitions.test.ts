import assert from "node:assert/strict";
import { test } from "node:test";
import { assetLines } from "../../tools/lib/asset-files.ts";
import { chooseWords } from "../../tools/words/choose.ts";
import {
  defineWords,
  LONGEST_DEFINITION,
  OWN_DEFINITIONS,
  unfitForDefinitions,
} from "../../tools/words/definitions.ts";

const definitions = defineWords();

test("every word that is dealt has one short line, with nothing offensive in it", () => {
  const unfit = unfitForDefinitions();
  assert.match("an obscene gesture", unfit);
  for (const { word } of chooseWords().targets) {
    const definition = definitions.get(word);
    assert.match(definition, /^\S[ -~]*$/, word);
    assert.ok(definition.length <= LONGEST_DEFINITION, word);
    assert.doesNotMatch(definition, unfit, word);
  }
});

test("WordNet gives a word's common sense, and ours stand in where it has none", () => {
  assert.deepEqual(
    ["ACORN", "BORROW", "BECAUSE", "TREE"].map((word) => definitions.get(word)),
    [
      "fruit of the oak tree",
      "get temporarily",
      "for the reason that",
      "a tall plant with a woody trunk",
    ],
  );
  const own = assetLines(OWN_DEFINITIONS)
    .filter(Boolean)
    .map((line) => line.split(":")[0].toUpperCase());
  assert.deepEqual(
    own.filter((word, at) => !definitions.has(word) || own.indexOf(word) < at),
    [],
  );
});
