import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { encodeText } from "../../tools/assets/text.ts";
import { parseTexts } from "../../tools/assets/text-files.ts";
import { compile } from "../../tools/build/compile.ts";
import { inRoot } from "../../tools/lib/paths.ts";

const encode = (content) => parseTexts({ "x.txt": content }).map((text) => encodeText(text, 1));

test("a text's blanks are numbered as they are declared, wherever they stand", () => {
  const [A, NUMBER, QUOTE] = [65, 5, 6];
  assert.deepEqual(encode("of(count, name: text) = {name}a{count}"), [
    [QUOTE, 2, A, NUMBER, 1, 0, 0],
  ]);
});

test("a text can borrow another file's lines, and wrap them to its own width", () => {
  const [wide, narrow] = parseTexts({
    "a.txt": "WORDS = one two",
    "b.txt": "WIDE = {as WORDS}\nNARROW:20 = {as WORDS}",
  });
  assert.deepEqual([wide.items, narrow.items], [["ONE TWO"], ["ONE\nTWO"]]);
});

test("a text whose placeholders don't fit is refused, with its file and line", () => {
  for (const [text, message] of [
    ["WORD = WORD {round}", /x.txt:2: WORD quotes \{round\}, but is not given it/],
    ["word(round) = {round} OF {total}", /x.txt:2: word quotes \{total\}/],
    ["word(round, total) = WORD {round}", /x.txt:2: word is given total, but never quotes it/],
    ["word(round: number) = {round}", /x.txt:2: expected "name" or "name: text"/],
    ["WORD = {icon Heart+Rocket}", /x.txt:2: WORD shows Rocket, which is no piece/],
    ["WORD = {as OTHER}", /x.txt:2: there is no text called OTHER/],
    ["WORD = Ω", /x.txt:2: WORD has "Ω", which no font has/],
  ])
    assert.throws(() => encode(`// A comment\n${text}`), message);
});

test("code that gives a text too few values, or the wrong kind, doesn't compile", async () => {
  const file = inRoot("build/text-use.ts");
  const use = (expression) => {
    const body = `export function use(): i32 { const text: Text = ${expression}; return text.offset; }`;
    writeFileSync(file, `import { Text } from "./generated/text";\n${body}`);
    return compile(file, "--config", inRoot("tests/tools/assembly/asconfig.json"), "--noEmit");
  };
  await use("Text.pageOf(1, 2)");
  await assert.rejects(use("Text.pageOf(1)"), /Expected 2 arguments/);
  await assert.rejects(use("Text.pageOf(1, Text.OK)"), /not assignable/);
  await assert.rejects(use("Text.atRight(1)"), /not assignable/);
  await assert.rejects(use("Text.pageOf"), /not assignable/);
});
