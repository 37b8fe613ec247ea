// The day's formulas, the streak and the verdict, which need neither cart nor browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { typicalOf } from "../../page/features/statistics/figures.ts";
import { CALENDAR_DAYS } from "../../page/games/calendar.ts";
import { asDaily, couldBeOn, gamesOn } from "../../page/games/daily.ts";
import { addDays, dayAt, dayOfCode, numberOfDay } from "../../page/games/days.ts";
import { resultAmong } from "../../page/games/entry.ts";
import { DAILIES } from "../../page/games/kinds/table.ts";
import { markOf, verdictOf } from "../../page/games/results.ts";
import { isBackupDue, noteBackup, noteOffer } from "../../page/storage/backup-dates.ts";
import { streakOf } from "../../page/storage/streak.ts";
import { addTo, noTotals } from "../../page/storage/totals.ts";
import { readCalendar } from "../../tools/assets/calendar-file.ts";
import { Random } from "../../tools/lib/random.ts";
import { Tag } from "../support/disk.ts";

const [PUZZLE, STAGE, LADDER, BLITZ] = DAILIES;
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
  return streakOf(totals, `2026-12-${today}`, zone).days;
}

test("before the calendar, the day's games are those of the rules", () => {
  assert.deepEqual(
    gamesOn("2026-12-25").map(({ deal }) => deal),
    [
      { tag: Tag.Quest, level: 13, deal: 261225, variant: 0 },
      { tag: Tag.Marathon, level: 0, deal: 261225, variant: 1 },
      { tag: Tag.Blitz, level: 0, deal: 261225, variant: 0 },
    ],
  );
  const days = ["2000-01-01", "2026-12-26", "2026-12-27", "2028-02-29", "2099-12-31"];
  assert.deepEqual(
    days.map((day) => STAGE.datedOn(day)).map(({ level, deal }) => [level, deal]),
    [
      [28, 101],
      [24, 261226],
      [35, 261227],
      [14, 280229],
      [32, 991231],
    ],
  );
});

test("by their dates, any 30 days in a row have each of stages 11 to 40, and no chapter twice running", () => {
  const stages = Array.from(
    { length: 1500 },
    (_, at) => STAGE.datedOn(addDays("2026-12-01", at)).level,
  );
  const all = Array.from({ length: 30 }, (_, at) => 11 + at);
  for (let first = 0; first + 30 <= stages.length; first++) {
    assert.deepEqual(stages.slice(first, first + 30).sort(), all);
    assert.notEqual(Math.ceil(stages[first] / 10), Math.ceil(stages[first + 1] / 10));
  }
});

test("before the calendar, a deal is a day's game only if its code is a date, and its stage that date's", () => {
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

test("from 2027 a day's four games are the calendar's, and each is known as that day's", () => {
  assert.equal(PUZZLE.dealOn("2026-12-31"), undefined);
  for (const { day, stage, seed, code } of readCalendar()) {
    const date = Number(day.slice(2).replaceAll("-", ""));
    const games = gamesOn(day);
    assert.deepEqual(
      games.map(({ deal }) => deal),
      [
        { tag: Tag.Puzzles, level: 0, deal: date, variant: 1 },
        { tag: Tag.Quest, level: stage, deal: seed, variant: 0 },
        { tag: Tag.Marathon, level: 0, deal: code, variant: 1 },
        { tag: Tag.Blitz, level: 0, deal: date, variant: 0 },
      ],
    );
    for (const { daily, deal } of games) assert.deepEqual(asDaily(deal, day), { day, daily });
  }
});

test("past its end the calendar starts again, with games that have no result yet", () => {
  const [first, again] = ["2027-01-03", addDays("2027-01-03", CALENDAR_DAYS)];
  for (const daily of [PUZZLE, STAGE, LADDER]) {
    const deal = daily.dealOn(first);
    assert.deepEqual(daily.dealOn(again), deal);
    assert.deepEqual(
      [first, again].map((now) => asDaily(deal, now).day),
      [first, again],
    );
    assert.equal(resultAmong([finish(first, deal)], { ...deal, day: again }), undefined);
  }
  assert.notDeepEqual(BLITZ.dealOn(again), BLITZ.dealOn(first));
});

test("what a page with no calendar dealt in 2027 can be that day's result, but is no longer offered", () => {
  for (const daily of [STAGE, LADDER]) {
    const deal = daily.datedOn("2027-01-05");
    assert.equal(asDaily(deal), undefined);
    assert.deepEqual(
      ["2027-01-05", "2027-01-06"].map((day) => couldBeOn(deal, day)),
      [true, false],
    );
    assert.equal(couldBeOn(daily.dealOn("2027-01-05"), "2027-01-04"), false);
  }
});

/** One letter a day: k for kept, and a dot for missed. The last is today. */
function streakAfter(days) {
  const totals = noTotals();
  [...days].forEach(
    (letter, at) => letter === "k" && addTo(totals, finish(addDays("2027-01-01", at))),
  );
  const { rested, ...streak } = streakOf(totals, addDays("2027-01-01", days.length - 1), 0);
  return [streak.days, streak.longest, streak.restDays, rested.length];
}

test("seven days earn a rest day, two can be in hand, and a missed day spends one", () => {
  const week = "kkkkkkk";
  for (const [days, expected] of [
    ["kkkkkk.k", [1, 6, 0, 0]],
    [week, [7, 7, 1, 0]],
    [`${week}.`, [7, 7, 1, 0]],
    [`${week}..`, [7, 7, 0, 1]],
    [`${week}.k`, [8, 8, 0, 1]],
    [`${week}.k.k`, [1, 8, 0, 1]],
    [`${week}..k`, [1, 7, 0, 1]],
    [`${week}.${week}.k`, [15, 15, 0, 2]],
    [week.repeat(3), [21, 21, 2, 0]],
    [`${week.repeat(3)}..k`, [22, 22, 0, 2]],
    [`${week.repeat(3)}...k`, [1, 21, 0, 2]],
  ])
    assert.deepEqual(streakAfter(days), expected, days);
});

/** As release 1.0.0 counts, from today back. */
function releasedStreak(kept, now, zoneNow) {
  let [streak, laterZone] = [0, zoneNow];
  for (let day = now + 2; ; day--) {
    const isLostToTravel = kept[day - 1] && laterZone - kept[day - 1].west >= 3 * HOUR;
    if (kept[day]) [streak, laterZone] = [streak + 1, kept[day].east];
    else if (day < now && !isLostToTravel) return streak;
  }
}

test("no streak is shorter than it was with no rest days", () => {
  const random = new Random(28);
  const zone = () => (random.below(4) === 0 ? random.below(24) - 11 : 0) * HOUR;
  for (let run = 0; run < 500; run++) {
    const totals = noTotals();
    for (let at = 0; at < 40; at++)
      if (random.below(8) > 0) addTo(totals, finish(addDays("2026-12-01", at), { zone: zone() }));
    const [today, zoneNow] = [addDays("2026-12-01", 38 + random.below(4)), zone()];
    assert.ok(
      streakOf(totals, today, zoneNow).days >=
        releasedStreak(totals.kept, numberOfDay(today), zoneNow),
    );
  }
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
