import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CartCopy } from "../../page/engine/cart-copy.ts";
import { isSameSwap } from "../../page/engine/moves.ts";
import { Trials } from "../../page/engine/trials.ts";
import { setupOf } from "../../page/games/deals.ts";
import { valueMoves } from "../../page/judge/values.ts";
import { SCALES } from "../../page/judge/worth.ts";
import { readCalendar } from "../../tools/assets/calendar-file.ts";
import { playedBy } from "../../tools/bench/judged-games.ts";
import { OBSERVER } from "../../tools/lib/paths.ts";
import { Random } from "../../tools/lib/random.ts";
import { Bot, loadRules } from "../../tools/rules/rules.ts";
import { look } from "../support/observed.ts";
import { Player } from "../support/player.ts";
import { solutionOf } from "../support/puzzles.ts";
import { diskWith, savedGame } from "../support/records.ts";
import { playChoosing, review, trialsFor } from "../support/reviews.ts";
import { deal, SideGame } from "../support/side-games.ts";
import { newGame } from "../support/situations.ts";

const copy = await CartCopy.of(await WebAssembly.compile(readFileSync(OBSERVER)));
const first = (valued) => valued[0];
const last = (valued) => valued.at(-1);
const swapOf = ([from, to]) => ({ act: "Swap", from, to });

/** The judge at work on the game that a disk opens with. */
function judgeOn(mode, game) {
  copy.memory.set(new Player({ disk: diskWith(mode, game) }).wait(5).memory);
  copy.exports.settle();
  const trials = new Trials(copy);
  return {
    trials,
    scale: mode === "Blitz" ? SCALES.points : SCALES.goals,
    start: trials.imagine(),
  };
}

test("the judge never sees the real refills: with another generator, every move has the same worths", () => {
  for (const [mode, start] of [
    ["Blitz", deal.Blitz(5)],
    ["Quest", deal.Quest(34)],
  ]) {
    const game = savedGame(new SideGame(start).player.disk, mode);
    const [one, other] = [7, 123456].map((rng) => {
      const judge = judgeOn(mode, { ...game, rng });
      const valued = valueMoves(judge);
      judge.trials.play({ act: "Swap", ...valued[0].swap, clock: 50000 });
      return { valued, after: judge.trials.board };
    });
    assert.deepEqual(one.valued, other.valued);
    assert.ok(one.valued.some(({ worths }) => worths.length === 32 && new Set(worths).size > 1));
    assert.notEqual(one.after, other.after);
  }
});

test("a record gets the same review whatever the cart was doing", () => {
  for (const start of [deal.Blitz(9), deal.Quest(25)]) {
    const moves = playChoosing(start, (valued) => valued[valued.length >> 1], 20);
    copy.memory.set(look(newGame("Marathon", 3)).memoryFor(setupOf(start)));
    assert.deepEqual(review(start, moves, new Trials(copy)), review(start, moves));
  }
});

test("its own first choices have a skill of 100, no miss and a best move, and its last ones few points and three misses", () => {
  for (const start of [deal.Blitz(11), deal.Quest(8), deal.Quest(18)]) {
    const [good, bad] = [first, last].map((choose) =>
      review(start, playChoosing(start, choose, 30)),
    );
    assert.deepEqual([good.skill, good.misses, good.praise !== undefined], [100, [], true]);
    assert.ok(bad.skill < 35 && bad.misses.length === 3, `${bad.skill}`);
  }
});

test("hinted moves don't count and are no misses, and a few moves give no skill", () => {
  const start = deal.Quest(8);
  const moves = playChoosing(start, (valued, turn) => (turn < 6 ? last : first)(valued), 14);
  const hinted = moves.flatMap((move, turn) => (turn < 6 ? [{ act: "Hint" }, move] : move));
  const [plain, helped] = [moves, hinted].map((each) => review(start, each));
  assert.ok(plain.skill < 80 && plain.misses.length > 0);
  assert.deepEqual([helped.skill, helped.misses, helped.turns[5].excuse], [100, [], "hinted"]);
  assert.deepEqual(
    [3, 4].map((count) => review(start, moves.slice(0, count)).skill === undefined),
    [true, false],
  );
});

test("a forced move doesn't count", () => {
  const forced = [9, 29].flatMap((stage) =>
    [1, 3, 5, 7, 9].flatMap((seed) => {
      const start = deal.Quest(stage, seed);
      return review(start, playChoosing(start, last)).turns.filter(
        ({ options }) => options.length === 1,
      );
    }),
  );
  assert.deepEqual(new Set(forced.map(({ excuse }) => excuse)), new Set(["forced"]));
});

test("a prism that goes unmade for turns on end is one miss, and none if it is made in the end", () => {
  const makesPrism = ({ account }) => account.startsWith("makes a prism");
  const shun = (valued) => valued.findLast((each) => !makesPrism(each));
  // On this deal a line of five stays on offer.
  const start = deal.Blitz(38);
  const { turns } = review(start, playChoosing(start, shun, 4));
  assert.ok(turns.every(({ options }) => makesPrism(options[0])));
  const prismsMissed = (choose) =>
    review(start, playChoosing(start, choose, 4)).misses.filter(({ reason }) =>
      reason.includes("prism"),
    ).length;
  assert.equal(prismsMissed(shun), 1);
  assert.equal(
    prismsMissed((valued, turn) => (turn < 3 ? shun(valued) : valued.find(makesPrism))),
    0,
  );
});

test("a prism with a plain piece sets off one special", () => {
  const game = savedGame(new SideGame(deal.Blitz(5)).player.disk, "Blitz");
  const valued = valueMoves(judgeOn("Blitz", { ...game, cells: game.cells.with(0, 24) }));
  const corner = valued.filter(({ swap }) => isSameSwap(swap, { from: [0, 0], to: [1, 0] }));
  assert.match(corner[0].account, /sets off a special/);
});

test("what a stronger move is said to do for a goal, it does with the real refills", () => {
  const random = new Random(4);
  let claims = 0;
  for (const stage of [2, 5, 7, 13, 16, 22, 24, 28]) {
    const start = deal.Quest(stage, 11);
    const moves = playChoosing(start, (valued) => random.pick(valued));
    const { misses, turns } = review(start, moves);
    for (const { turn, reason } of misses) {
      const [, amount, noun] =
        /(?:collects|clears|breaks) (a|\d+) (?:dead|stuck)? ?(\w{3})/.exec(reason) ?? [];
      if (!amount) continue;
      const { trials } = trialsFor(start);
      const toGo = () =>
        trials.goals.find(({ piece }) => JSON.stringify(piece).toLowerCase().includes(noun)).toGo;
      for (const move of moves.slice(0, turn)) trials.play(move);
      const before = toGo();
      trials.play({ act: "Swap", ...turns[turn].options[0] });
      assert.ok(before - toGo() >= (Number(amount) || 1), reason);
      claims++;
    }
  }
  assert.ok(claims > 12, `${claims}`);
});

/** By trying every move, with no help from the judge's solver. */
function fewestMoves(start, moves, most = 12) {
  const { trials } = trialsFor(start);
  for (const move of moves) trials.play(move);
  if (trials.game.isOver) return moves.length;
  const ways = most > 0 ? trials.swapsOnOffer : [];
  return Math.min(
    Infinity,
    ...ways.map((swap) => fewestMoves(start, [...moves, { act: "Swap", ...swap }], most - 1)),
  );
}

test("in a puzzle the judge names the move that lost par, and the one that left no solution", () => {
  const random = new Random(2);
  const faults = new Set();
  for (const { day, par } of readCalendar()
    .filter(({ par }) => par <= 4)
    .slice(0, 12)) {
    const start = deal.Puzzle(Number(day.slice(2).replaceAll("-", "")));
    const { trials } = trialsFor(start);
    const moves = [];
    while (!trials.game.isOver && trials.swapsOnOffer.length > 0) {
      moves.push({ act: "Swap", ...random.pick(trials.swapsOnOffer) });
      trials.play(moves.at(-1));
    }
    const fewest = moves.map((_, turn) => fewestMoves(start, moves.slice(0, turn + 1)));
    const expected = [fewest.findIndex((each) => each > par), fewest.indexOf(Infinity)];
    const { misses, solution, skill } = review(start, moves);
    assert.deepEqual(
      misses.map(({ turn }) => turn),
      [...new Set(expected.filter((turn) => turn >= 0))],
    );
    assert.deepEqual(
      [
        solution.length,
        fewestMoves(
          start,
          solution.map((swap) => ({ act: "Swap", ...swap })),
        ),
        skill,
      ],
      [par, par, undefined],
    );
    for (const { fault } of misses) faults.add(fault);
  }
  assert.ok(
    faults.has("lost par") && faults.has("lost par, and left no solution"),
    [...faults].join(),
  );
});

test("a puzzle's miss that was tried twice and taken back is told once", () => {
  const start = deal.Puzzles(20);
  const solution = solutionOf(20).map(swapOf);
  const wrong = { act: "Swap", ...review(start, solution).turns[0].options.at(-1) };
  const { misses, turns } = review(start, [
    wrong,
    { act: "Undo" },
    wrong,
    { act: "StartOver" },
    ...solution,
  ]);
  assert.deepEqual(
    [misses.map(({ turn }) => turn), turns.map(({ at }) => at).slice(0, 3)],
    [[0], [0, 2, 4]],
  );
});

test("moves that are no game get no review", () => {
  assert.equal(
    review(deal.Blitz(5), [
      swapOf([
        [0, 0],
        [5, 5],
      ]),
    ]),
    undefined,
  );
});

test("a review says when only a chain does a thing, and gives no reason that the played move visibly outdid", () => {
  const [trials, rules] = [trialsFor(deal.Blitz(1)).trials, loadRules()];
  const turnOf = (start, bot, number) => {
    const { moves } = playedBy(rules, bot, start, 200);
    return review(start, moves, trials).turns[number - 1];
  };
  // The board has no special, so the one that is set off has only just been made.
  assert.equal(
    turnOf(deal.Blitz(7007), Bot.Random, 1).edge,
    "makes a beam and starts a chain that sets off a special",
  );
  for (const turn of [
    turnOf(deal.Blitz(7058), Bot.Careful, 25),
    turnOf({ ...deal.Quest(5), deal: 7000 }, Bot.Careful, 12),
  ]) {
    assert.match(turn.played.account, /makes a bomb/);
    assert.deepEqual([turn.played === turn.options[0], turn.edge], [false, undefined]);
  }
});
