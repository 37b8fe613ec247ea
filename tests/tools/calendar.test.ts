import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { GUEST_PLACE, MEMORY_END } from "../../build/generated/facts.ts";
import { formatDay, readCalendar } from "../../tools/assets/calendar-file.ts";
import { readPuzzles } from "../../tools/assets/puzzle-file.ts";
import { packPuzzle } from "../../tools/assets/puzzles.ts";
import { daysAfter } from "../../tools/calendar/days.ts";
import { prove } from "../../tools/calendar/prove.ts";
import { Random } from "../../tools/lib/random.ts";
import { loadRules } from "../../tools/rules/rules.ts";

const DAYS = readCalendar();
const RELEASED_DAYS = 1099;
const rules = loadRules();

test("the calendar's released days never change", () => {
  const text = DAYS.slice(0, RELEASED_DAYS).map(formatDay).join("\n");
  assert.equal(
    createHash("sha256").update(text).digest("hex"),
    "6cca91c24f3af5d8be5acbbd09625eda1301788e5c27fbcd7d2bb05100627dfa",
  );
});

test("its days fit together, and a seeded sample of them is fair by the cart's rules", () => {
  const random = new Random(2027);
  const { faults, trials } = prove(DAYS, rules, () => random.below(25) === 0);
  assert.deepEqual(faults, []);
  assert.ok(trials.length > 30);
  const chapters = new Set(DAYS.map(({ stage }) => Math.ceil(stage / 10)));
  assert.equal(chapters.size, 4);
});

test("every puzzle fits the place of the cart's last one", () => {
  assert.ok(DAYS.every((day) => packPuzzle(day).length <= GUEST_PLACE.ownBoard.length));
  assert.ok(MEMORY_END <= GUEST_PLACE.numberAt);
});

test("the tool goes on from where a file ends, to the same day", () => {
  assert.deepEqual(daysAfter(DAYS.slice(0, 94), rules)(), DAYS[94]);
});

test("the proof finds each kind of fault", () => {
  const week = DAYS.slice(0, 7);
  const mirrored = week[4].columns
    .toReversed()
    .map((column) => column.map((kind) => (kind % 7) + 1));
  for (const [change, fault] of [
    [{ stage: week[0].stage }, /the stage came 5 days before/],
    [{ stage: week[4].stage % 10 === 0 ? week[4].stage - 1 : week[4].stage + 1 }, /same chapter/],
    [{ stage: 1 }, /the stage is won in \d+ of 200/],
    [{ code: 261231 }, /names another day too.*a word came 6 days before/],
    [{ par: 5 }, /needs a par of 4.*says par 5, but takes 4/],
    [{ columns: mirrored }, /the puzzle has come before/],
    [{ columns: readPuzzles()[25].columns }, /the puzzle has come before/],
    [{ day: "2027-01-07" }, /out of order/],
  ])
    assert.match(
      prove(week.with(5, { ...week[5], ...change }), rules, (at) => at === 5).faults.join(),
      fault,
    );
  assert.match(prove(week.slice(0, 6), rules, () => false).faults.join(), /ends within a week/);
});
