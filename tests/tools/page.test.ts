// The page's logic that needs no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { MODES } from "../../build/generated/facts.ts";
import { countSections, faultOf } from "../../page/engine/disk-file.ts";
import { layOut } from "../../page/features/calculator/layout.ts";
import { KINDS } from "../../page/games/kinds/table.ts";
import { parseLink } from "../../page/games/links.ts";
import { codeIn } from "../../page/games/pasted-text.ts";
import { fromZ85, toZ85 } from "../../page/host/z85.ts";
import { Keymap } from "../../page/input/keymap.ts";
import { nameOf } from "../../page/input/keys.ts";
import { readPuzzles } from "../../tools/assets/puzzle-file.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { Random } from "../../tools/lib/random.ts";
import { readDisk, Tag } from "../support/disk.ts";
import { MODES } from "../support/records.ts";

const FIXTURE = readFileSync(inRoot("tests/fixtures/format-1.disk"));

test("the page knows every mode by its tag, and every puzzle", () => {
  assert.deepEqual(
    KINDS.filter(({ variant }) => variant === undefined).map(({ name, tag }) => [name, tag]),
    MODES.map((mode) => [mode, Tag[mode]]),
  );
  const last = readPuzzles().length;
  assert.equal(parseLink(`#puzzles-${last}.`).deal.level, last);
  for (const hash of [`#puzzles-${last + 1}`, "#blitz-0", "#blitz", "#chess-1", "#%E0"])
    assert.equal(typeof parseLink(hash).fault, "string", hash);
});

test("a link opens its game whatever a chat app has stuck to it, but a code is never guessed at", () => {
  const tails = ["?utm_source=x", "&fbclid=1", "%22", '"', "”", "'", ">", ").", "/", "#", "_", "*"];
  const unseen = [
    "\u200b",
    "%E2%80%8B",
    "\u2060",
    "\ufeff",
    "%20",
    "%0D%0A",
    "\u00a0see%20you",
    "%",
  ];
  for (const tail of [...tails, ...unseen, "?x=100%", "。"])
    assert.equal(parseLink(`#blitz-7${tail}`).deal.deal, 7, tail);
  for (const hash of ["#\u200eblitz-261225", "#blitz-261\u00ad225", "#Blitz–261225"])
    assert.equal(parseLink(hash).deal.deal, 261225, hash);
  for (const hash of [
    "#blitz-261,225",
    "#blitz-7.5",
    "#blitz-7-8",
    "#blitz-7–8",
    "#blitz-7x",
    "#blitz-26 1225",
  ])
    assert.match(parseLink(hash).fault, /names no game/, hash);
});

test("a disk is stored as WASM-4 stores it", () => {
  const { encode } = createRequire(import.meta.url)("wasm4/lib/utils/z85.js");
  for (let length = 100; length < 104; length++) {
    const bytes = FIXTURE.subarray(0, length);
    assert.equal(toZ85(bytes), encode(bytes));
    assert.deepEqual([...fromZ85(encode(bytes))], [...bytes, ...Array(-length & 3).fill(0)]);
  }
});

test("a backup cut short anywhere is refused, or its damage is found", () => {
  for (let length = 0; length <= FIXTURE.length; length++) {
    const disk = FIXTURE.subarray(0, length);
    const { sections, damaged } = readDisk(disk);
    assert.equal(faultOf(disk) === undefined, sections.length > 0, `${length} bytes`);
    assert.equal(countSections(disk).damaged > 0, damaged, `${length} bytes`);
  }
});

test("in any window from 200 pixels up, the calculator fits, with whole pixels", () => {
  const random = new Random(1);
  for (let round = 0; round < 2000; round++) {
    const [width, height, ratio] = [
      200 + random.below(2000),
      200 + random.below(2000),
      random.pick([1, 1.25, 2, 2.625, 3]),
    ];
    const hasSheet = random.below(2) === 0;
    const layout = layOut(width, height, ratio, hasSheet, random.below(2) === 0);
    assert.equal(layout.side, layOut(width, height, ratio, hasSheet).side);
    const pixels = (layout.side * ratio) / 160;
    assert.ok(
      layout.width <= width + 1e-6 &&
        layout.height <= height + 1e-6 &&
        Math.abs(pixels - Math.round(pixels)) < 1e-6,
      `${width}×${height}`,
    );
  }
});

/** What each key comes to: the character typed, or the name of its button. A number starts that occasion. */
function meanings(keys, status) {
  const keymap = new Keymap();
  const buttons = { 1: "2nd", 2: "APPS", 16: "left" };
  status = status && { wants: "Word", occasion: 0, ...status };
  return keys.flatMap((key) => {
    if (typeof key === "number") return ((status = { ...status, occasion: key }), []);
    const stroke = typeof key === "string" ? { key, code: "" } : key;
    const { kind, character, button } = keymap.press(stroke, status) ?? {};
    return kind === "typed" ? String.fromCharCode(character) : (buttons[button] ?? kind);
  });
}

test("X and Z are typed where they can be entered, until an arrow is pressed on that word", () => {
  const both = { letters: "AXZ" };
  assert.deepEqual(meanings([..."xz "], both), ["X", "Z", "2nd"]);
  assert.deepEqual(meanings([..."xzc"], { letters: "AB" }), ["2nd", "APPS", "C"]);
  assert.deepEqual(meanings([" ", ",", "x"], both), ["2nd", "APPS", "X"]);
  const afterArrow = (...keys) => meanings(["ArrowLeft", ...keys], both).slice(1);
  assert.deepEqual(afterArrow("x", "z", "Backspace", "z"), ["2nd", "APPS", "\b", "APPS"]);
  assert.deepEqual(afterArrow({ key: "X", code: "KeyX", shiftKey: true }), ["2nd"]);
  assert.deepEqual(afterArrow(1, "x"), ["X"]);
  assert.deepEqual(afterArrow("a", "x"), ["A", "X"]);
  assert.deepEqual(meanings([..."x7z"], { wants: "Code", letters: "" }), ["2nd", "7", "APPS"]);
});

test("once a letter of a word is typed, X and Z are letters until an arrow is pressed", () => {
  const neither = { letters: "ACNS" };
  assert.deepEqual(meanings([..."scnaxz"], neither), [..."SCNAXZ"]);
  assert.deepEqual(meanings(["s", "ArrowLeft", "x"], neither), ["S", "left", "2nd"]);
});

test("Enter is 2nd wherever nothing is typed, and with Shift opens WASM-4's menu", () => {
  const keys = ["Enter", { key: "Enter", code: "Enter", shiftKey: true }];
  for (const wants of ["Nothing", "Answer", "SecondPad", undefined])
    assert.deepEqual(meanings(keys, wants && { wants, letters: "" }), ["2nd", "menu"]);
  assert.deepEqual(meanings(keys, { letters: "A" }), ["\r", "menu"]);
});

test("keys of other alphabets go by place, and Latin ones by their character", () => {
  for (const [layout, key, code, name] of [
    ["Russian", "ч", "KeyX", "X"],
    ["Russian", "ю", "Period", "."],
    ["Russian", "б", "Comma", ","],
    ["Hindi", "\u0902", "KeyX", "X"],
    ["Hindi", "\u0946", "KeyZ", "Z"],
    ["Hindi", "", "KeyZ", "Z"],
    ["Arabic", "لا", "KeyB", "B"],
    ["Thai", "\u0e34", "KeyB", "B"],
    ["Greek", ";", "KeyQ", "Q"],
    ["Hebrew", "'", "KeyW", "W"],
    ["Korean", "Process", "KeyX", "X"],
    ["QWERTZ", "z", "KeyY", "Z"],
    ["AZERTY", ",", "KeyM", ","],
    ["Dvorak", ";", "KeyZ", ";"],
    ["Turkish", "ç", "Period", "ç"],
    ["any", "Shift", "ShiftLeft", "Shift"],
  ])
    assert.equal(nameOf({ key, code }), name, `${layout} ${code}`);
});

test("a code is found in what people paste, and anything unclear is refused", () => {
  for (const text of [
    ...["261225", " 261225\r\n", "261 225", "261,225", "“261225”", "\u200e261225", "２６１２２５"],
    "CODE 261225  ·  SCORE 40",
    "Jewels Blitz, code 261225: 1,200 points",
    "https://example.org/v2/#blitz-261225?utm_source=7",
  ])
    assert.equal(codeIn(text), 261225, text);
  for (const text of ["", "blitz", "0", "1000000", "12 or 13", "1.5"])
    assert.match(codeIn(text), /holds no code/, text);
});
