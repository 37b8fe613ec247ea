import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compile } from "../../tools/build/compile.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { instantiate } from "../../tools/lib/wat.ts";
import { payloadOf, readDisk, Tag, toDisk } from "../support/disk.ts";
import { fullestDisk, longestSections } from "../support/fullest-disk.ts";
import { Player } from "../support/player.ts";
import { MODES } from "../support/records.ts";
import { checkedCart } from "../support/situations.ts";

const output = inRoot("build/mode-table.wasm");
const probe = inRoot("tests/tools/assembly/mode-table.ts");
await compile(probe, "--target", "checked", "-O0", "--outFile", output);
const table = instantiate(readFileSync(output)).exports;

const allRows = Array.from({ length: table.modeCount() }, (_, row) => ({
  game: table.gameTag(row),
  tags: [
    table.gameTag(row),
    table.scoreTag(row),
    table.gradeTag(row),
    table.counterTag(row),
  ].filter(Boolean),
}));
const ladder = allRows.findLast(({ game }) => game === Tag.Marathon);
const rows = allRows.filter((row) => row !== ladder);
const everyTag = [Tag.Resume, Tag.Settings, ...rows.flatMap(({ tags }) => tags)];

/** How much of a section the cart reads, when it is offered more than it could want. */
function bytesKept(tag) {
  const section = longestSections().find((each) => each.tag === tag);
  assert.ok(section, `the tests know no largest section for tag ${tag}`);
  const payload = Buffer.concat([section.payload], 255);
  const player = new Player({ disk: toDisk([{ tag, payload }]), cart: checkedCart() });
  const { disk } = player.choose("SETTINGS", "SOUND");
  const kept = payloadOf(disk, tag);
  assert.deepEqual(kept.subarray(0, section.payload.length), section.payload);
  return kept.length;
}

test("every row but the Ladder's has tags of its own, and the tests play every row", () => {
  assert.deepEqual(ladder.tags, [Tag.Marathon]);
  assert.equal(new Set(everyTag).size, everyTag.length);
  assert.deepEqual(
    rows.map(({ game }) => game),
    MODES.map((mode) => Tag[mode]),
  );
});

for (const { game, tags } of rows) {
  test(`the longest records of the mode with tag ${game} fit the archive's slots`, () => {
    for (const tag of tags) assert.ok(bytesKept(tag) <= table.maxPayload(tag), `tag ${tag}`);
  });
}

test("the fullest disk holds every section of every row, in at most 1,000 bytes", () => {
  const disk = fullestDisk();
  assert.deepEqual(new Set(readDisk(disk).sections.map(({ tag }) => tag)), new Set(everyTag));
  assert.ok(disk.length <= 1000, `${disk.length} bytes`);
});
