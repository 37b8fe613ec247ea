// The day on the calculator: one press to play, each rule once, and from each result to the next game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesOn } from "../../page/games/daily.ts";
import { PHONE } from "../players/web.ts";
import { challengeHash } from "../support/links.ts";
import { solutionOn } from "../support/puzzles.ts";
import { assertHides } from "../support/reading.ts";
import { diskWith, savedGame } from "../support/records.ts";
import { playSideGame } from "../support/side-games.ts";
import { TWO_MOVES } from "../support/situations.ts";
import { at, playBlitz, playLadder, playPuzzle, playStage, setClock, sideGame } from "./daily.ts";
import { Pad, withPads } from "./pads.ts";
import { FILE, visits } from "./visitor.ts";

const visit = await visits();
const DAY = "2027-01-21";
const before = at(`${DAY}T17:20`);
const codeOn = (day) => gamesOn(day)[2].deal.deal;
const lessonOf = async (visitor) =>
  (await visitor.frames(30)).page.locator(".lessons").textContent();
const panelOf = ({ page }) => page.locator("#day");

test("a newcomer goes through the day with one press between games, is taught each rule once, and comes to its summary", async (context) => {
  const visitor = await visit(context, { before, device: PHONE, disk: new Uint8Array() });
  const tap = async (name) => {
    await (await visitor.finds(visitor.button(name))).frames(60);
    await visitor.button(name).tap();
    await visitor.frames(2);
  };
  await tap("Play Puzzle");
  assert.equal(await lessonOf(visitor), "Drag a piece to line up three alike. Clear them all.");
  await playPuzzle(visitor, solutionOn(DAY));
  await tap("Next: Stage");
  await visitor.sees("HINT -★");
  assertHides(await visitor.screen(), "START", "SKIP TIPS");
  assert.match(await lessonOf(visitor), /stuck key.*shaded cell/);
  await playStage(visitor);
  await tap("Next: Ladder");
  assert.match(await lessonOf(visitor), /^Tap the tiles in order/);
  await visitor.press("ArrowLeft");
  assert.match(await lessonOf(visitor), /^Type the word/);
  await playLadder(visitor, codeOn(DAY));
  await tap("Next: Blitz");
  await visitor.sees("READY");
  await playBlitz(visitor, 1);
  await tap("See the day");
  await visitor.reads(/^6 of 12 ★$/);
  await visitor.reads(/New games in 6h 3\dm/);
  await visitor.click("Close");
  await setClock(visitor, `${DAY}T23:58:10`);
  await visitor.finds(panelOf(visitor).locator(".foot").getByText("New games in 2m"));
  await visitor.finds(visitor.button("Open Ladder, 3 stars"));
  await visitor.finds(
    panelOf(visitor).getByRole("img", { name: /Wednesday, 0 stars. Thursday, 6 stars.$/ }),
  );

  await setClock(visitor, "2027-01-22T00:00:01");
  await visitor.finds(panelOf(visitor).locator(".title").getByText("1-day streak"));
  await tap("Play Ladder");
  await visitor.sees("WORD 1 OF 7");
  assert.equal(await lessonOf(visitor), "");
});

test("a past day stays chosen while its games are played, over a reload too, until TODAY is pressed", async (context) => {
  const visitor = await visit(context, { before });
  await visitor.click("TODAY", "Calendar", "5 January, 0 of 4", "Play Puzzle");
  await playPuzzle(visitor, solutionOn("2027-01-05"));
  await visitor.click("Next: Stage");
  await visitor.frames(60).then(() => visitor.press("Escape"));
  await visitor.reads("Tue 5 Jan");
  await visitor.click("Close");
  await (await visitor.frames(40)).click("Play Ladder");
  await playLadder(await (await visitor.frames(10)).reload(), codeOn("2027-01-05"));
  await visitor.click("The day");
  await visitor.reads("Tue 5 Jan");
  await visitor.finds(visitor.button("Continue Stage"));
  await visitor.click("Close");
  await (await visitor.frames(40)).click("TODAY");
  await visitor.reads("Thu 21 Jan");
});

test("a friend's game of yesterday leads on to today's, and one of today is played against them with one press", async (context) => {
  const [old, fresh] = ["2027-01-20", DAY].map(
    (day) => playSideGame(gamesOn(day)[2].deal, 3).entry,
  );
  const visitor = await visit(context, { before, hash: challengeHash(old, old.moves) });
  await visitor.click("Play");
  await playLadder(visitor, old.deal);
  await visitor.click("Next: Puzzle");
  assert.ok(await visitor.page.locator("#playing").getByText("21 Jan 2027").isVisible());
  await (await visitor.open(FILE + challengeHash(fresh, fresh.moves))).click("Not now");
  await (await visitor.frames(40)).click("Play Ladder");
  await playLadder(visitor, fresh.deal);
  await visitor.reads(`You won by ${70 - fresh.score}`);
});

test("the player's own game with a clock is paused and saved as it stands, and a double tap starts one game", async (context) => {
  const disk = diskWith("Timed", { score: 100, meter: 50000, rng: 7, cells: TWO_MOVES });
  const visitor = await visit(context, { before, disk, device: PHONE });
  await visitor.press("x");
  await visitor.frames(300);
  const { x, y } = await visitor.button("Play Blitz").boundingBox();
  for (const slip of [0, 5])
    await visitor.page.touchscreen.tap(x + 30 + slip, y + 40).then(() => visitor.frames(8));
  await visitor.sees("READY");
  assert.equal((await sideGame(visitor, "Blitz")).moves, 0);
  assert.ok(savedGame(await visitor.disk(), "Timed").meter < 50000);
});

test("a gamepad's tools start with the day's next game", async (context) => {
  const visitor = await visit(context, {
    before: (page) => before(page).then(() => withPads(page)),
  });
  await visitor.finds(visitor.button("Play Puzzle"));
  await new Pad(visitor).press("Select", "A");
  await visitor.sees("DAILY PUZZLE");
  assert.match(await lessonOf(visitor), /^Use A and the D-pad/);
});

test("an invitation has one key, away from giving up, and shows no board but a puzzle's, and no word", async (context) => {
  const visitor = await visit(context, { before, device: PHONE });
  for (const { daily, deal } of gamesOn(DAY)) {
    const { entry } = playSideGame(deal, 2);
    await (await visitor.open(FILE + challengeHash(entry, entry.moves))).reads(/^Beat /);
    await visitor.finds(visitor.sheet.getByRole("img", { name: "Swapper" }));
    const pieces = await visitor.sheet.locator(".board .picture").count();
    assert.equal(pieces, daily.name === "Puzzle" ? 22 : 0);
    assert.doesNotMatch(await visitor.sheet.textContent(), /FORM|ARROW/i);
    const [play, giveUp] = await Promise.all(
      ["Play", "Give up…"].map((name) => visitor.button(name).boundingBox()),
    );
    assert.ok(giveUp.y - (play.y + play.height) >= 44);
  }
});
