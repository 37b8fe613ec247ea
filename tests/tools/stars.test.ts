import assert from "node:assert/strict";
import { test } from "node:test";
import { DAILIES } from "../../page/games/kinds/table.ts";
import { movesToText } from "../../page/games/moves-text.ts";
import { resultInWords, verdictOf } from "../../page/games/results.ts";
import { nextStar, starsOf } from "../../page/games/stars.ts";
import { readStages } from "../../tools/assets/stages.ts";

const [PUZZLE, STAGE, LADDER, BLITZ] = DAILIES;
const DAY = "2027-01-04";
const HINT = movesToText([{ act: "Hint" }]);
const game = (daily, more) => ({
  ...daily.dealOn(DAY),
  day: DAY,
  score: 0,
  outcome: 0,
  turns: 0,
  ...more,
});
const right = (count) => ({ words: Array.from({ length: 7 }, (_, at) => (at < count ? 2 : 0)) });

test("stars go by the table, and a hint costs only the third", () => {
  for (const [daily, results, stars] of [
    [BLITZ, [699, 700, 1399, 1400, 2199, 2200].map((score) => ({ score })), [0, 1, 1, 2, 2, 3]],
    [LADDER, [3, 4, 5, 6, 7].map(right), [0, 1, 1, 2, 3]],
    [STAGE, [0, 1, 2, 3].map((outcome) => ({ outcome })), [0, 1, 2, 3]],
    [PUZZLE, [0, 1, 2, 3].map((outcome) => ({ outcome })), [0, 1, 2, 3]],
  ]) {
    const starsWith = (moves) =>
      results.map((result) => starsOf(daily, game(daily, { ...result, moves })));
    assert.deepEqual(starsWith("00"), stars, daily.name);
    assert.deepEqual(
      starsWith(`00${HINT}`),
      stars.map((won) => Math.min(won, 2)),
      daily.name,
    );
  }
  const acrossTwoMoves = `0${HINT}0`;
  assert.equal(starsOf(BLITZ, game(BLITZ, { score: 2200, moves: acrossTwoMoves })), 3);
});

test("a result has its stars and its hints, and a hinted stage never shows three", () => {
  const { moves } = readStages()[STAGE.dealOn(DAY).level - 1];
  assert.deepEqual(
    [
      game(BLITZ, { score: 2300, moves: HINT + HINT }),
      game(STAGE, { outcome: 3, turns: moves - 12, moves: HINT }),
      game(STAGE, { score: 40 }),
      game(PUZZLE, { outcome: 3, turns: 3, moves: "00".repeat(5) }),
    ].map(resultInWords),
    [
      "★★☆ 2,300 points, 2 hints",
      "★★☆ 12 spare moves, 1 hint",
      "☆☆☆ not won, 40 points",
      "★★★ solved in 3 moves, 5 tried",
    ],
  );
});

test("the day's puzzles are ranked by stars, and then by the moves that were tried", () => {
  const puzzle = (outcome, tried) => game(PUZZLE, { outcome, turns: 3, moves: "00".repeat(tried) });
  assert.equal(verdictOf(puzzle(3, 9), puzzle(2, 3)), "You won by 1 star");
  assert.equal(verdictOf(puzzle(3, 9), puzzle(3, 7)), "You lost by 2 moves tried");
  assert.equal(verdictOf(puzzle(0, 9), puzzle(0, 1)), "A draw");
});

test("the star to aim at is one that can still be won", () => {
  const {
    moves,
    stars: [two, three],
  } = readStages()[STAGE.dealOn(DAY).level - 1];
  for (const [daily, standing, hints, star] of [
    [BLITZ, { score: 700 }, 0, 2],
    [BLITZ, { score: 1400 }, 0, 3],
    [BLITZ, { score: 1400 }, 1, undefined],
    [LADDER, { right: 4, turns: 5 }, 0, 2],
    [LADDER, { right: 4, turns: 6 }, 0, undefined],
    [PUZZLE, { turns: 9 }, 0, 3],
    [PUZZLE, {}, 1, 2],
    [STAGE, { turns: moves - three - 1 }, 0, 3],
    [STAGE, { turns: moves - three }, 0, 2],
    [STAGE, { turns: moves - two }, 0, 1],
    [STAGE, { turns: moves }, 0, undefined],
    [STAGE, { turns: moves - two, outcome: 2 }, 0, undefined],
  ])
    assert.equal(nextStar(daily, game(daily, standing), hints), star, JSON.stringify(standing));
});
