// The day's formulas, the streak and the verdict, which need neither cart nor browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { typicalOf } from "../../page/features/statistics/figures.ts";
import { asDaily, DAILIES } from "../../page/games/daily.ts";
import { addDays, dayAt, dayOfCode } from "../../page/games/days.ts";
import { resultAmong } from "../../page/games/entry.ts";
import { markOf, verdictOf } from "../../page/games/results.ts";
import { isBackupDue, noteBackup, noteOffer } from "../../page/storage/backup-dates.ts";
import { addTo, noTotals, streakOf } from "../../page/storage/totals.ts";
import { Tag } from "../support/disk.ts";

const [BLITZ, LADDER, STAGE] = DAILIES;
const HOUR = 60;
const finish = (day, more = {}) => ({
  ...BLITZ.dealOn(day),
  ...{
    day,
    at: Date.parse(`${day}T12:00Z`),
    begunAt: 0,
    zone: 0,
    score: 100,
    outcome: 0,
    turns: 5,
  },
  ...more,
});

/** Of days in December, each alone or with what else its entry says. */
function streak(days, today, zone = 0) {
  const totals = noTotals();
  for (const [day, more] of days.map((each) => [each].flat()))
    addTo(totals, finish(`2026-12-${day}`, more));
  return streakOf(totals, `2026-12-${today}`, zone);
}

test("the day's games are those of the rules", () => {
  assert.deepEqual(
    DAILIES.map((daily) => daily.dealOn("2026-12-25")),
    [
      { tag: Tag.Blitz, level: 0, deal: 261225, variant: 0 },
      { tag: Tag.Marathon, level: 0, deal: 261225, variant: 1 },
      { tag: Tag.Quest, level: 13, deal: 261225, variant: 0 },
    ],
  );
  const days = ["2000-01-01", "2026-12-26", "2026-12-27", "2028-02-29", "2099-12-31"];
  assert.deepEqual(
    days.map((day) => STAGE.dealOn(day)).map(({ level, deal }) => [level, deal]),
    [
      [28, 101],
      [24, 261226],
      [35, 261227],
      [14, 280229],
      [32, 991231],
    ],
  );
});

test("any 30 days in a row have each of stages 11 to 40, and no chapter twice running", () => {
  const stages = Array.from(
    { length: 1500 },
    (_, at) => STAGE.dealOn(addDays("2026-12-01", at)).level,
  );
  const all = Array.from({ length: 30 }, (_, at) => 11 + at);
  for (let first = 0; first + 30 <= stages.length; first++) {
    assert.deepEqual(stages.slice(first, first + 30).sort(), all);
    assert.notEqual(Math.ceil(stages[first] / 10), Math.ceil(stages[first + 1] / 10));
  }
});

test("a deal is a day's game only if its code is a date, and its stage that date's", () => {
  assert.deepEqual(asDaily(STAGE.dealOn("2003-02-01")), {
    day: "2003-02-01",
    daily: STAGE,
  });
  assert.equal(asDaily({ ...STAGE.dealOn("2026-12-25"), level: 14 }), undefined);
  assert.equal(asDaily({ ...LADDER.dealOn("2026-12-25"), variant: 0 }), undefined);
  for (const code of [260229, 261301, 261200, 7, 2612250]) assert.equal(dayOfCode(code), undefined);
  const time = Date.parse("2026-12-24T23:30Z");
  assert.deepEqual([dayAt(time, 0), dayAt(time, HOUR)], ["2026-12-24", "2026-12-25"]);
});

test("one game keeps a day, today is not missed yet, and a late game mends nothing", () => {
  assert.equal(streak([20, 21, 21, 22], 22), 3);
  assert.equal(streak([20, 21, 22], 23), 3);
  assert.equal(streak([20, 21, 22], 24), 0);
  assert.equal(streak([19, 20, [21, { isLate: true }], 22], 22), 1);
});

test("travel and clock changes break no streak", () => {
  const [west, east] = [{ zone: -8 * HOUR }, { zone: 11 * HOUR }];
  assert.equal(
    streak(
      [
        [20, west],
        [21, west],
        [23, east],
      ],
      23,
      east.zone,
    ),
    3,
    "a date lost over the Pacific",
  );
  assert.equal(
    streak(
      [
        [20, west],
        [21, west],
      ],
      23,
      east.zone,
    ),
    2,
    "just landed",
  );
  assert.equal(
    streak(
      [
        [20, west],
        [21, west],
        [24, east],
      ],
      24,
      east.zone,
    ),
    1,
    "a day missed as well",
  );
  assert.equal(
    streak(
      [
        [20, east],
        [21, east],
        [22, east],
      ],
      21,
      west.zone,
    ),
    3,
    "back to the day before",
  );
  assert.equal(streak([20, [22, { zone: HOUR }]], 22, HOUR), 1, "summer time is no journey");
  assert.equal(streak([20, 21, 31, 22], 22), 3, "a clock that was wrong");
});

test("a day counts once it has come, and only if a move was made", () => {
  const early = (day) => [day, { at: Date.parse("2026-12-22T10:00Z") }];
  assert.equal(streak([early(23), early(24)], 22), 0);
  assert.equal(streak([20, 21, early(23)], 22), 2);
  assert.equal(streak([21, 22, early(23), early(24)], 23), 3);
  assert.equal(streak([21, [22, { turns: 0 }]], 22), 1);
  assert.equal(streak([21, [22, { turns: 0 }], [22, { isPractice: true }]], 22), 2);
  assert.equal(streak([21, [22, { turns: 0, begunAt: undefined }]], 22), 2, "as version 1 counted");
});

test("a backup is offered at a week's streak, for that day, and then at most monthly", () => {
  const offeredOn = [];
  for (let streak = 1; streak <= 120; streak++) {
    const day = addDays("2026-12-01", streak);
    if (streak === 60) noteBackup(day);
    if (!isBackupDue(streak, day)) continue;
    noteOffer(day);
    assert.ok(isBackupDue(streak, day));
    offeredOn.push(streak);
  }
  assert.deepEqual(offeredOn, [7, 38, 91]);
});

test("the first finish is the result, also if the clock was then put back", () => {
  const [first, later, clockBack] = [{ at: 5 }, { at: 9 }, { at: 2, isPractice: true }].map(
    (more) => finish("2026-12-25", more),
  );
  assert.equal(resultAmong([later, clockBack, first, finish("2026-12-24")], first), first);
});

test("a stage is ranked by spare moves and then points, and a puzzle by moves and then hints", () => {
  const game = (tag, outcome, turns, score = 0) => ({ tag, level: 13, outcome, turns, score });
  for (const [yours, theirs, verdict] of [
    [game(Tag.Blitz, 0, 9, 2325), game(Tag.Blitz, 0, 40, 1140), "You won by 1,185"],
    [game(Tag.Blitz, 0, 9, 5), game(Tag.Blitz, 0, 1, 5), "A draw"],
    [game(Tag.Quest, 1, 20, 900), game(Tag.Quest, 1, 19, 100), "You lost by 1 spare move"],
    [game(Tag.Quest, 1, 20, 900), game(Tag.Quest, 1, 20, 100), "You won by 800 points"],
    [game(Tag.Quest, 1, 22, 5), game(Tag.Quest, 0, 2, 100), "You won"],
    [game(Tag.Quest, 0, 2, 5), game(Tag.Quest, 0, 22, 100), "You lost by 95 points"],
    [game(Tag.Puzzles, 2, 3), game(Tag.Puzzles, 1, 5), "You won by 2 moves"],
    [game(Tag.Puzzles, 2, 3), game(Tag.Puzzles, 3, 3), "You lost by a hint"],
  ])
    assert.equal(verdictOf(yours, theirs), verdict);
  assert.deepEqual([game(Tag.Blitz, 0, 1, 2140), game(Tag.Quest, 1, 17)].map(markOf), [
    "2,140",
    "5 spare moves",
  ]);
  assert.deepEqual(
    [
      [100, 9, 20],
      [4, 1, 3, 2],
    ].map(typicalOf),
    [20, 2],
  );
});
