import assert from "node:assert/strict";
import { test } from "node:test";
import { DAILIES } from "../../page/games/kinds/table.ts";
import { nextToBeat, rivalsOn } from "../../page/games/rivals.ts";
import { decidedDays, tableOfDay, verdictOfDay } from "../../page/games/tables.ts";
import { newDatabase } from "../support/journal.ts";

const [, , LADDER, BLITZ] = DAILIES;
const DAY = "2027-01-21";
const mine = (daily, score, more) => ({
  ...daily.dealOn(more?.day ?? DAY),
  day: DAY,
  at: 1,
  score,
  outcome: 0,
  turns: 7,
  ...more,
});
function theirs(friend, daily, score, more) {
  const { day, at } = mine(daily, score, more);
  const game = { ...daily.dealOn(day), day, at, moves: "wj", isWaiting: false, ...more };
  return { ...game, friend: friend.repeat(8), result: { score, outcome: 0, turns: 7 } };
}

test("a day's table goes by stars, ties share a place, and practice is not in it", () => {
  const received = [
    theirs("c", BLITZ, 2200),
    theirs("a", BLITZ, 700),
    theirs("a", LADDER, 60, { isLate: true }),
    theirs("d", BLITZ, 2200, { isPractice: true }),
    theirs("e", BLITZ, 2200, { day: "2027-01-20" }),
  ];
  assert.deepEqual(
    tableOfDay(DAY, [mine(BLITZ, 1400)], received, "bbbbbbbb").map(
      ({ place, mark }) => place + mark[0],
    ),
    ["1a", "1c", "3b"],
  );
});

test("a day is won by stars in the games that both played on the day, and then by games won", () => {
  const fateOf = (yours, ...games) =>
    decidedDays(yours, games)
      .get("aaaaaaaa")
      ?.map(({ isWon }) => isWon)[0];
  const both = [mine(BLITZ, 1400), mine(LADDER, 70)];
  assert.equal(fateOf(both, theirs("a", BLITZ, 2200), theirs("a", LADDER, 40)), true);
  assert.equal(fateOf(both, theirs("a", BLITZ, 2200)), false);
  assert.equal(fateOf(both, theirs("a", BLITZ, 1405), theirs("a", LADDER, 70)), false);
  assert.equal(fateOf(both, theirs("a", BLITZ, 1400)), undefined);
  for (const excuse of [{ isLate: true }, { isPractice: true }]) {
    assert.equal(fateOf(both, theirs("a", BLITZ, 2200, excuse)), undefined);
    assert.equal(fateOf([mine(BLITZ, 2200, excuse)], theirs("a", BLITZ, 5)), undefined);
  }
});

test("a day's verdict says why equal stars are no draw, and calls no day lost that has a game to come", () => {
  const verdictOf = (yours, others) => {
    const gamesOf = (scores) => scores.map((score, at) => mine([BLITZ, LADDER][at], score));
    const { headline, detail } = verdictOfDay(gamesOf(yours), gamesOf(others));
    return headline + detail;
  };
  const partly = ", in the 1 game you both played";
  for (const [yours, others, verdict] of [
    [[1400, 70], [700, 70], "You won 5 to 4 ★"],
    [[1400, 70], [1400, 70], "A draw, 5 ★ each"],
    [[1400, 70], [1405, 70], "You lost, 5 ★ each, who won more games"],
    [[1405, 70], [1400, 70], "You won, 5 ★ each, who won fewer games"],
    [[700, 70], [1400], `You lost 1 to 2 ★${partly}`],
    [[700], [1400, 70], `You are behind 1 to 2 ★${partly}`],
    [[1400], [700, 70], `You are ahead 2 to 1 ★${partly}`],
    [[700], [700, 70], `You are level, 1 ★ each${partly}`],
  ])
    assert.equal(verdictOf(yours, others), verdict);
  assert.equal(verdictOfDay([mine(BLITZ, 700)], [mine(LADDER, 70)]), undefined);
});

test("the rival is the nearest friend ahead, then the best, and practice only if there is no other", () => {
  const received = [
    theirs("a", BLITZ, 900),
    theirs("b", BLITZ, 300),
    theirs("c", BLITZ, 500, { isPractice: true }),
  ];
  const rivalAt = (score, among = received) =>
    nextToBeat(mine(BLITZ, score), rivalsOn(mine(BLITZ, 0), among)).score;
  assert.deepEqual(
    [0, 295, 300, 905].map((score) => rivalAt(score)),
    [300, 300, 900, 900],
  );
  assert.equal(rivalAt(0, received.slice(2)), 500);
});

test("of two results of one friend the first to come stands, in whatever order they are merged", async () => {
  const games = [
    theirs("a", BLITZ, 5, { at: 1 }),
    theirs("a", BLITZ, 900, { at: 2, moves: "00wj" }),
    theirs("b", BLITZ, 5),
  ];
  for (const order of ["012", "102", "210"]) {
    const database = await newDatabase();
    for (const at of order) await database.fileChallenges([games[at]]);
    assert.deepEqual(await database.challenges(), [games[0], games[2]]);
    await database.eraseGamesOf("aaaaaaaa");
    assert.deepEqual(await database.challenges(), [games[2]]);
  }
});
