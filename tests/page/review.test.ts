import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { movesFromText } from "../../page/games/moves-text.ts";
import { swapInWords } from "../../page/games/words.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { PHONE } from "../players/web.ts";
import { challengeHash } from "../support/links.ts";
import { cellCentre } from "../support/places.ts";
import { solutionOf } from "../support/puzzles.ts";
import { assertHides } from "../support/reading.ts";
import { diskWith } from "../support/records.ts";
import { entryOf, playChoosing, review } from "../support/reviews.ts";
import { deal } from "../support/side-games.ts";
import { TOP_MOVE, TWO_MOVES } from "../support/situations.ts";
import { at, playBlitz } from "./daily.ts";
import { restore } from "./files.ts";
import { visitsAfterGames } from "./friends.ts";
import { Listener } from "./listener.ts";
import { Pad, withPads } from "./pads.ts";
import { visits } from "./visitor.ts";

const visit = await visits();
const before = (page) => at("2026-12-25T10:00")(page).then(() => withPads(page));
const disk = diskWith("Normal", { code: 42, score: 1200, rng: 7, cells: TWO_MOVES });
const havingPlayed = visitsAfterGames(visit, { before });
const NOON = Date.parse("2026-12-24T12:00Z");
const sloppy = (valued, turn) => valued.at(turn % 4 === 3 ? 0 : -1);

/** A game's entry, its review as Node makes it, and its first miss. */
function gameOf(start, moves) {
  const judged = review(start, moves);
  return { entry: entryOf(start, moves, NOON), judged, miss: judged.turns[judged.misses[0]?.turn] };
}
const STAGE = gameOf(deal.Quest(14), playChoosing(deal.Quest(14), sloppy));
const BLITZ = gameOf(deal.Blitz(778), playChoosing(deal.Blitz(778), sloppy, 20));

/** From the statistics. */
async function openResult(context, { entry }, table, options) {
  const visitor = await havingPlayed(context, [entry], { disk, ...options });
  await visitor.click("TODAY", "Statistics", `Table of ${table}`, /^Open 24 Dec/);
  return visitor;
}

const allStorage = ({ page }) =>
  page.evaluate(`(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const journal = await done(indexedDB.open("swapper-journal"));
    const stores = [...journal.objectStoreNames].map((name) => done(journal.transaction(name).objectStore(name).getAll()));
    const items = Object.entries(localStorage).filter(([key]) => !key.endsWith("-tab"));
    return JSON.stringify([items.sort(), await Promise.all(stores)]);
  })()`);

const pictureOf = async (visitor) =>
  (await (await visitor.frames(20)).screen()).picture.shades.join("");

test("by thumb, a miss is posed, tried wrongly and rightly with real swaps, and the best move is praised; nothing is saved", async (context) => {
  const visitor = await openResult(context, STAGE, "Quest", { device: PHONE });
  const { judged, miss } = STAGE;
  const drag = async ({ from, to }) => {
    const [start, end] = await Promise.all(
      [from, to].map((cell) => visitor.onPage(cellCentre(cell, 16))),
    );
    await (await visitor.frames(40)).touch("touchStart", start);
    await visitor.touch("touchMove", end);
    await visitor.touch("touchEnd");
  };
  await visitor.reads(`Skill ${judged.skill}`);
  assert.equal(await visitor.page.locator(".strip span").count(), STAGE.entry.turns);
  const stored = await allStorage(visitor);
  await visitor.click("Review");
  await visitor.reads(`A stronger one was here: it ${judged.misses[0].reason}.`);
  // A finger on the board is a wish to try.
  await drag(miss.played);
  await visitor.reads("Your turn");
  await drag(miss.played);
  await visitor.reads("That is the move that was played");
  await visitor.click("Try again");
  await drag(miss.options.findLast((each) => each !== miss.played));
  await visitor.reads("Not that one");
  await visitor.click("Try again");
  const posed = await pictureOf(visitor);
  await drag(miss.options[0]);
  await visitor.reads(`Right! That move ${miss.options[0].account}.`);
  assert.notEqual(await pictureOf(visitor), posed);
  await visitor.click("Next", "Show me");
  await visitor.reads(/The one in the heavy frame/);
  await visitor.click("Next", "Next");
  await visitor.reads(`Well played! Your move ${judged.praise.reason}.`);
  await visitor.click("Done");
  await visitor.reads(`Skill ${judged.skill}`);
  assert.equal(await allStorage(visitor), stored);
});

test("a double tap on Next skips no miss, and one on Find it gives nothing away", async (context) => {
  const visitor = await openResult(context, STAGE, "Quest", { device: PHONE });
  await visitor.click("Review");
  for (const [name, text] of [
    ["Next", "Miss 2 of 3"],
    ["Find it", "Your turn"],
  ]) {
    await (await visitor.finds(visitor.button(name))).frames(40);
    const { x, y } = await visitor.button(name).boundingBox();
    for (const slip of [0, 5])
      await visitor.page.touchscreen.tap(x + 30 + slip, y + 20).then(() => visitor.frames(8));
    assert.ok(await visitor.sheet.getByText(text).isVisible(), text);
  }
});

test("any bar can be chosen, and the screen then holds that position with both moves marked", async (context) => {
  const visitor = await openResult(context, BLITZ, "Blitz");
  const { turns, misses } = BLITZ.judged;
  const turn = turns.findLastIndex(
    ({ played }, at) => !played.isStrong && misses.every((miss) => miss.turn !== at),
  );
  const bar = visitor.page.locator(".strip span").nth(turn);
  await (await visitor.finds(bar)).frames(30);
  await bar.click({ force: true });
  await visitor.reads(`Move ${turn + 1} of 20`);
  const { played, options } = turns[turn];
  await visitor.frames(400);
  const { shades } = (await visitor.screen()).picture;
  // Between two rows or columns of pieces there is only paper, but for a frame.
  const hasFrame = ({ from, to }) => {
    const [x, y] = cellCentre([Math.min(from[0], to[0]), Math.min(from[1], to[1])], 13);
    return [-6, -7].some((edge) =>
      [-5, -4, 3, 4].every((along) => shades[(y + edge) * 160 + x + along] === 3),
    );
  };
  assert.deepEqual([played, options[0]].map(hasFrame), [true, true]);
  await visitor.page.getByRole("slider").focus();
  await visitor.press("ArrowLeft");
  await visitor.reads(`Move ${turn} of 20`);
});

test("a Blitz's clock stands still for a try, and a gamepad finds the move, is shown it, and goes back", async (context) => {
  const visitor = await openResult(context, BLITZ, "Blitz");
  const pad = new Pad(visitor);
  await visitor.reads("Skill");
  await pad.choose("Review");
  await visitor.reads("Miss 1");
  await pad.press("A");
  await visitor.sees("SHOW ME");
  await visitor.page.evaluate('dispatchEvent(new Event("blur"))');
  assertHides(await (await visitor.frames(6000)).screen(), "PAUSED", "TIME UP");
  await pad.press("B");
  await visitor.reads("The one in the heavy frame");
  await pad.choose("Next", "Find it");
  await (await visitor.frames(30), pad.press("Start"));
  await visitor.reads("A stronger one was here");
  await pad.press("A");
  const [{ from, to }] = BLITZ.judged.turns[BLITZ.judged.misses[1].turn].options;
  const steps = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
  const walk = (a, b) => [
    ...steps(b[0] - a[0], "Left", "Right"),
    ...steps(b[1] - a[1], "Up", "Down"),
  ];
  await (await visitor.frames(30), pad.press(...walk([3, 3], from), "A", ...walk(from, to)));
  await visitor.reads("Right!");
});

test("a screen reader is told both moves, and makes the stronger on the board", async (context) => {
  const visitor = await openResult(context, STAGE, "Quest", { device: PHONE });
  const listener = await Listener.at(visitor);
  const { played, options } = STAGE.miss;
  await listener.activate("Review");
  await listener.hears(new RegExp(`Played: ${swapInWords(played.from, played.to)}\\.$`));
  await listener.activate("Find it");
  await listener.hears(/^Your turn/);
  assert.match(await listener.focus(), /row 4, column 4$/);
  await listener.swap([options[0].from, options[0].to]);
  await listener.hears(/^Right!/);
  assert.equal(await listener.focus(), "Next");
});

test("Back, a reload and a restart of the cart in the middle of a try each leave the player's own game whole", async (context) => {
  const visitor = await openResult(context, STAGE, "Quest");
  const own = await visitor.disk();
  for (const leave of [() => visitor.page.goBack(), () => visitor.reload()]) {
    await visitor.click("Review", "Find it");
    await visitor.sees("SHOW ME");
    await visitor.page.evaluate('document.querySelector("wasm4-app").resetCart()');
    await (await visitor.frames(40)).sees("SHOW ME");
    await visitor.dragMove([STAGE.miss.played.from, STAGE.miss.played.to]);
    await leave();
    await visitor.sees("SWAPPER NORMAL");
    assert.deepEqual(await visitor.disk(), own);
    await (await visitor.frames(40)).click("TODAY", "Statistics", "Table of Quest", /^Open 24 Dec/);
  }
  await visitor.press("Escape");
  await (await visitor.frames(40)).dragMove(TOP_MOVE);
  await visitor.saves("Normal", { score: 1202 });
});

test("a puzzle's review starts at the move that lost par, by keyboard, and then shows a shortest solution", async (context) => {
  const solution = solutionOf(20).map(([from, to]) => ({ act: "Swap", from, to }));
  const wrong = { act: "Swap", ...review(deal.Puzzles(20), solution).turns[0].options.at(-1) };
  const visitor = await openResult(
    context,
    gameOf(deal.Puzzles(20), [wrong, { act: "Undo" }, ...solution]),
    "Puzzles",
  );
  await visitor.reads(/^Move 1 lost par/);
  await visitor.click("Review");
  await visitor.reads("Can you find one that keeps par?");
  await visitor.press("Enter");
  await visitor.reads("Your turn");
  await (await visitor.frames(30)).press("Escape");
  await visitor.reads("Can you find one");
  await visitor.press("ArrowRight", "Enter");
  await visitor.reads(`The one in the heavy frame leaves ${solution.length - 1} move`);
  await visitor.click("Solution");
  await visitor.reads(`Move ${solution.length}:`);
  await visitor.reads("Pieces left 0. The end.");
});

test("the result never waits for the judge, and says so if the browser won't run it", async (context) => {
  for (const [script, text] of [
    ["Worker.prototype.postMessage = () => {}", "Thinking…"],
    ["window.Worker = function () { throw new Error() }", "won't run the review"],
  ]) {
    const visitor = await visit(context, {
      before: (page) => before(page).then(() => page.addInitScript(`{ ${script} }`)),
    });
    await visitor.click("Play Blitz");
    await playBlitz(visitor, 1);
    await visitor.reads(text);
    await visitor.click("Next: Stage");
    await visitor.sees("WORTH");
  }
});

test("a rival's game is reviewed only once the player's own is over", async (context) => {
  const visitor = await visit(context, {
    before,
    hash: challengeHash(BLITZ.entry, BLITZ.entry.moves),
  });
  await visitor.reads("Beat");
  assert.doesNotMatch(await visitor.sheet.textContent(), /skill|review/i);
  await visitor.click("Give up…", "Give up");
  await visitor.reads(`skill ${BLITZ.judged.skill}`);
  await visitor.click("Review theirs");
  await visitor.reads(/^Their move .* A stronger one was here/);
});

test("a game of version 1.0.0 is reviewed", async (context) => {
  const text = readFileSync(inRoot("tests/fixtures/backup-1.json"), "utf8");
  const stage = JSON.parse(text).journal.findLast(({ level, turns }) => level > 0 && turns > 9);
  const visitor = await visit(context, { before: at("2026-12-26T22:00") });
  await restore(visitor, text);
  await visitor.click(
    "Close",
    "TODAY",
    "Statistics",
    "Table of Stage",
    new RegExp(`^Open .* stage ${stage.level}$`),
  );
  await visitor.reads(`Skill ${review(stage, movesFromText(stage, stage.moves)).skill}`);
});

test("the statistics plot skill from the last 30 games, and review each only once", async (context) => {
  const entries = Array.from({ length: 40 }, (_, game) => {
    const start = deal.Blitz(game + 1);
    return entryOf(
      start,
      playChoosing(start, (valued) => valued.at(game < 39 ? -1 : 0), 7),
      NOON + game,
    );
  });
  const counting = (page) =>
    page.addInitScript(`{
      const { postMessage } = Worker.prototype;
      window.asked = 0;
      Worker.prototype.postMessage = function (...values) { asked++; postMessage.apply(this, values); };
    }`);
  const visitor = await havingPlayed(context, entries, {
    before: (page) => before(page).then(() => counting(page)),
  });
  for (let opening = 0; opening < 2; opening++) {
    await (await visitor.frames(40)).click("TODAY", "Statistics");
    await visitor.finds(
      visitor.page.getByRole("img", { name: /^Skill in 30 of them.* The highest is 100/ }),
    );
    await visitor.press("Escape");
  }
  assert.equal(await visitor.page.evaluate("asked"), 30);
});
