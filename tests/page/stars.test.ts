// The calendar's games in the page: the day's puzzle, hints, marks and definitions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readCalendar } from "../../tools/assets/calendar-file.ts";
import { pictureOf } from "../../tools/console/picture.ts";
import { defineWords } from "../../tools/words/definitions.ts";
import { KEYS } from "../support/places.ts";
import { solutionOn } from "../support/puzzles.ts";
import { assertHides } from "../support/reading.ts";
import { diskWith } from "../support/records.ts";
import { ladderWords, marathonWords } from "../support/words.ts";
import { assertOutcome, at, climb, pastWelcome, playPuzzle, shared } from "./daily.ts";
import { DESKTOP, FILE, RUNTIME, visits } from "./visitor.ts";

const visit = await visits();
const { day, code } = readCalendar()[4];
const TUESDAY = { before: at(`${day}T09:00`) };
const SOLUTION = solutionOn(day);
const boardOf = async (visitor) =>
  (await visitor.frames(150)).page.locator("#mirror [role=grid]").textContent();
const aimOf = async (visitor) => (await visitor.frames(10)).page.locator("#aim").textContent();

async function clickOn(visitor, pixel) {
  const { x, y } = await visitor.onPage(pixel);
  await (await visitor.frames(60)).page.mouse.click(x, y);
}

test("the day's puzzle stays itself after a reload, a crash, a restart and in another tab, and is watched and sent", async (context) => {
  const visitor = await visit(context, { ...TUESDAY, disk: diskWith("Puzzles", { code: 60 }) });
  await visitor.click("TODAY", "Play Puzzle");
  await playPuzzle(visitor, SOLUTION.slice(0, 1));
  const board = await boardOf(visitor);
  const isSame = async (tab) => {
    await tab.sees("DAILY PUZZLE");
    assert.equal(await boardOf(tab), board);
    assertHides(await tab.screen(), "NO.");
  };
  await isSame(await visitor.reload());
  await visitor.crashCart();
  await visitor.click("Start again");
  await isSame(visitor);
  await isSame(await visitor.chooseInMenu("RESET CART"));
  const second = await visitor.newTab();
  await isSame(second);
  await second.press("z");
  await playPuzzle(second, SOLUTION);
  await assertOutcome(second, 3, "4 moves perfect, 5 tried");
  await second.sees("NO. 60");
  const line = await shared(second, "Share");
  assert.match(
    line,
    /^Swapper Puzzle, 5 Jan 2027: ★★★ solved in 4 moves, 5 tried #puzzle-270105-v2-[\w-]+$/,
  );
  await second.click("Watch");
  await second.sees("DAILY PUZZLE");
  await second.reads("Pieces left 0. The end.");

  const friend = await visit(context, { ...TUESDAY, hash: line.slice(line.indexOf("#")) });
  await friend.reads("Beat ★★★ 5 moves tried");
  await friend.click("Play");
  await playPuzzle(friend, SOLUTION);
  await friend.reads("You won by 1 move tried");
  await (await friend.open(`${FILE}#puzzle-261231`)).reads("It names no game");
});

test("the next star's mark is in view, a hint's price is on its key, and a reload doesn't take a hint back", async (context) => {
  const visitor = await visit(context, TUESDAY);
  await visitor.click("TODAY", "Play Blitz");
  await visitor.sees("HINT -★");
  assert.equal(await aimOf(visitor), "★700 points");
  await visitor.press("Escape");
  await visitor.click("Play Stage");
  await visitor.sees("HINT -★");
  assert.match(await aimOf(visitor), /^★★★\d+ spare moves, no hint$/);
  await (await visitor.frames(100)).press("z");
  await (await visitor.frames(5)).reload();
  await visitor.sees("FREE HINT");
  assert.match(await aimOf(visitor), /^★★\d+ spare moves$/);
  assertHides(await visitor.screen(), "★★★");
});

test("the day's Blitz has its stars at stake on the player's own cart too, and no other game has", async (context) => {
  const visitor = await visit(context, { ...TUESDAY, hash: "#blitz-270105" });
  await visitor.sees("HINT -★");
  assert.equal(await aimOf(visitor), "★700 points");
  await (await visitor.open(`${FILE}#endless-3`)).sees("FREE HINT");
  assert.equal(await visitor.page.locator("#playing").count(), 0);
});

test("no frame of the cart's own results is shown after a side game", async (context) => {
  const visitor = await visit(context, TUESDAY);
  await visitor.click("TODAY", "Play Puzzle");
  await playPuzzle(visitor, SOLUTION);
  // Every picture that WASM-4 is asked to show.
  await visitor.page.evaluate(`{
    window.pictures = new Set();
    const runtime = ${RUNTIME};
    const composite = runtime.composite.bind(runtime);
    runtime.composite = () => (pictures.add(String.fromCharCode(...new Uint8Array(runtime.memory.buffer, 0xa0, 6400))), composite());
  }`);
  await visitor.finds(visitor.sheet);
  for (const picture of await visitor.page.evaluate("[...pictures]"))
    assertHides(
      { picture: pictureOf({ framebuffer: Buffer.from(picture, "latin1"), palette: [] }) },
      "PERFECT",
      "AGAIN",
    );
});

test("a Ladder's result lists its words with the guesses and their definitions, and a Marathon's its misses", async (context) => {
  const [words, definitions] = [ladderWords(code), defineWords()];
  const visitor = await visit(context, TUESDAY);
  const listed = async () =>
    (await visitor.finds(visitor.sheet.locator(".words"))).sheet
      .locator(".words > div")
      .allTextContents();
  await visitor.click("TODAY", "Play Ladder");
  const wrong = [...words[0]].sort().join("");
  await (await visitor.frames(60)).page.keyboard.type(`${wrong}\n`);
  await climb(await visitor.frames(300), code, "+-++++", 1);
  const fates = [`you guessed ${wrong}`, "right", "passed", "right", "right", "right", "right"];
  assert.deepEqual(
    await listed(),
    words.map((word, at) => `${word} ${fates[at]}${definitions.get(word)}`),
  );

  await visitor.click("Today", "Close");
  await pastWelcome(await visitor.open(`${FILE}#marathon-9`));
  for (let lives = 3; lives > 0; lives--)
    await clickOn(visitor, KEYS.pass).then(() => visitor.frames(300));
  await visitor.click("TODAY", "Statistics", "Table of Marathon", "Open 5 Jan 2027, code 9");
  assert.deepEqual(
    await listed(),
    marathonWords(9)
      .slice(0, 3)
      .map((word) => `${word} missed${definitions.get(word)}`),
  );
});

test("the calendar's week starts as the player's locale has it", async (context) => {
  for (const [locale, weekdays, blanks] of [
    ["en-US", "SuMoTuWeThFrSa", 5],
    ["de", "MoTuWeThFrSaSu", 4],
    ["ar-EG", "SaSuMoTuWeThFr", 6],
  ]) {
    const visitor = await visit(context, { ...TUESDAY, device: { ...DESKTOP, locale } });
    await visitor.click("TODAY", "Calendar");
    await visitor.finds(visitor.button("1 January, 0 of 4"));
    const names = visitor.page.locator(".days > span[aria-hidden]");
    assert.equal((await names.allTextContents()).join(""), weekdays);
    const [name, first] = await Promise.all(
      [names.nth(blanks), visitor.button("1 January, 0 of 4")].map((each) => each.boundingBox()),
    );
    assert.ok(Math.abs(name.x - first.x) < 1);
  }
});
