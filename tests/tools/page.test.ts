// The page's logic that needs no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { countSections, faultOf } from "../../page/cart/disk-file.ts";
import { MODES as PAGE_MODES } from "../../page/cart/modes.ts";
import { parseHash } from "../../page/links/link.ts";
import { Keymap } from "../../page/input/keymap.ts";
import { layOut } from "../../page/body/layout.ts";
import { fromZ85, toZ85 } from "../../page/player/z85.ts";
import { readPuzzles } from "../../tools/assets/puzzle-file.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { Random } from "../../tools/lib/random.ts";
import { readDisk, Tag } from "../support/disk.ts";
import { MODES } from "../support/records.ts";

const FIXTURE = readFileSync(inRoot("tests/fixtures/format-1.disk"));

test("the page knows every mode by its tag, and every puzzle", () => {
  assert.deepEqual(
    PAGE_MODES.map(({ name, tag }) => [name, tag]),
    MODES.map((mode) => [mode, Tag[mode]]),
  );
  const last = readPuzzles().length;
  assert.equal(parseHash(`#puzzles-${last}.`).code, last);
  for (const hash of [`#puzzles-${last + 1}`, "#blitz-0", "#blitz", "#chess-1", "#%E0"])
    assert.equal(typeof parseHash(hash), "string", hash);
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
    const layout = layOut(width, height, ratio, random.below(2) === 0);
    const pixels = (layout.side * ratio) / 160;
    assert.ok(
      layout.width <= width + 1e-6 &&
        layout.height <= height + 1e-6 &&
        Math.abs(pixels - Math.round(pixels)) < 1e-6,
      `${width}×${height}`,
    );
  }
});

test("X and Z are letters for a typist, and buttons for everybody else", () => {
  const kinds = (keys, letters) => {
    const keymap = new Keymap();
    const status = { wants: "Word", canErase: false, letters };
    return keys
      .map((key) => keymap.meaningOf({ key, code: "", shiftKey: key === "X" }, status).kind[0])
      .join("");
  };
  assert.equal(kinds([..."boxer"], "BEORX"), "ttttt");
  assert.equal(kinds([..."zero"], "EORZ"), "tttt");
  assert.equal(kinds(["x", "z", "X"], "EXZ"), "bbt");
  assert.equal(kinds(["b", "ArrowLeft", "x", "z"], "BEORX"), "tbbb");
  assert.equal(kinds(["z"], "BEORX"), "b");
});
