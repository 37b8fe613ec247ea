import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { parseStages, readStages } from "../../tools/assets/stages.ts";
import { faultsOfBalance } from "../../tools/bench/quest-balance.ts";

const BOARD = [
  "........",
  "..B..B..",
  "........",
  ".K....K.",
  "...oo...",
  "...OO...",
  "........",
  "........",
];
const stage = (heading, rows = BOARD) =>
  ["// A comment", "", `1. Name: ${heading}`, ...rows].join("\r\n");
const GOOD = "6 kinds, 20 moves, stars at 3 and 6; pixels and 12 circles";

test("a stage is read with its goals counted", () => {
  assert.deepEqual(parseStages("q.txt", stage(GOOD))[0].goals, [
    { what: 48, needed: 4 },
    { what: 1, needed: 12 },
  ]);
});

test("a mistake in a stage is reported with its file and line", () => {
  for (const [text, message] of [
    [stage(GOOD.replace("6 kinds", "4 kinds")), /^q.txt:3: a stage has 5 to 7/],
    [stage(GOOD.replace("circles", "hearts")), /^q.txt:3: 6 kinds have no hearts/],
    [stage(GOOD.replace("circles", "bananas")), /^q.txt:3: "12 bananas" is no goal/],
    [stage(GOOD.replace("3 and 6", "6 and 3")), /^q.txt:3: the stars/],
    [stage("soon"), /^q.txt:3: expected/],
    [stage(GOOD, []), /^q.txt:3: the board has no pixels/],
    [stage(GOOD, BOARD.slice(1)), /^q.txt:3: a board has 8 rows/],
    [stage(GOOD, BOARD.with(2, "...xx...")), /^q.txt:6: a row is/],
    [stage(GOOD, BOARD.with(2, "K.......")), /^q.txt:6: .*mirror/],
    [stage(GOOD, BOARD.with(0, "KKKKKKKK").with(2, "KKKKKKKK")), /^q.txt:3: .*at most 16 keys/],
    [stage(GOOD, BOARD.with(7, "B......B")), /^q.txt:11: the bottom row/],
  ])
    assert.throws(() => parseStages("q.txt", text), { message });
});

test("the balance check finds each kind of fault", () => {
  const good = Array.from({ length: 10 }, (_, place) => ({
    careful: 0.95 - place * 0.05,
    random: 0.1,
    stars: [0.2, 0.2, 0.1],
  }));
  const faults = (place, change) =>
    faultsOfBalance(good.with(place, { ...good[place], ...change })).join();
  assert.equal(faults(0, {}), "");
  assert.match(faults(0, { careful: 0.89 }), /1 is too hard/);
  assert.match(faults(4, { careful: 0.34 }), /5 is too hard/);
  assert.match(faults(9, { careful: 0.65 }), /too easy/);
  assert.match(faults(1, { random: 0.75 }), /care pays too little/);
  assert.match(faults(2, { stars: [0.5, 0.3, 0] }), /never won/);
  assert.match(faultsOfBalance(good.toReversed()).join(), /no harder/);
  assert.match(
    faultsOfBalance(good.map((each) => ({ ...each, stars: [0, 0, 0.4] }))).join(),
    /too common/,
  );
});

test("the stages never change, so that saved ones stay valid", () => {
  assert.equal(
    createHash("sha256").update(JSON.stringify(readStages())).digest("hex"),
    "9087aebfdde2989fbfbb19cdbf86dc24962f263a2d3f8d12fc6d16945791c1bd",
  );
});
