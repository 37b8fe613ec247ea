// By any route, the first try at one of the day's games is its result.

import assert from "node:assert/strict";
import { test } from "node:test";
import { movesOf } from "../../tools/lib/grid.ts";
import { challengeHash } from "../support/links.ts";
import { gridOf, savedGame } from "../support/records.ts";
import { deal, playSideGame } from "../support/side-games.ts";
import { at, finish, playBlitz, playLadder, setClock, shared, sideGame, swap } from "./daily.ts";
import { fullBackup } from "./files.ts";
import { host } from "./host.ts";
import { FILE, visits } from "./visitor.ts";

const visit = await visits();
const before = at("2026-12-25T10:00");
const LINK = "#blitz-261225";
const linkTo = ({ entry }) => FILE + challengeHash(entry, entry.moves);

/** In the Blitz on the player's own cart. */
async function swapOwn(visitor, count) {
  for (await visitor.frames(100); count-- > 0; await visitor.frames(300))
    await visitor.dragMove(
      movesOf(gridOf(savedGame(await visitor.disk(), "Blitz"), "Blitz"))[0],
      13,
    );
}

/** Types the day's code into the Blitz menu that is on screen, over the saved game if there is one. */
async function fromCode(visitor) {
  await visitor.sees("FROM CODE");
  const isSaved = savedGame(await visitor.disk(), "Blitz");
  await (await visitor.frames(50)).press(...Array(isSaved ? 2 : 1).fill("ArrowDown"), "x");
  if (isSaved) await (await visitor.frames(50)).press("ArrowDown", "x");
  await (await visitor.frames(30)).press(..."261225", "Enter");
}

/** The moves of each try, the result first. */
async function triesOf(visitor) {
  const { journal } = await fullBackup(visitor);
  assert.ok(journal.every(({ day }) => day === "2026-12-25"));
  return [false, true].map((wanted) =>
    journal.filter(({ isPractice = false }) => isPractice === wanted).map(({ turns }) => turns),
  );
}

test("the link that SHARE gives in mid-game leads back into that game", async (context) => {
  const { address } = await host(context);
  const visitor = await visit(context, { address, before });
  await visitor.click("TODAY", "Play Blitz");
  await swap(visitor, "Blitz", 2);
  const link = (await shared(visitor, "SHARE")).split(" ").at(-1);
  assert.equal(link, address + LINK);
  await (await visitor.open(link)).sees("PAUSED");
  assert.deepEqual(
    [(await sideGame(visitor, "Blitz")).moves, savedGame(await visitor.disk(), "Blitz")],
    [2, undefined],
  );
});

test("the day's code, typed in while the day's game is under way, is practice though it ends first", async (context) => {
  const visitor = await visit(context, { before });
  await visitor.click("TODAY", "Play Blitz");
  await swap(visitor, "Blitz", 1).then(() => visitor.press("Escape"));
  await visitor.click("Close");
  await (await visitor.frames(50)).press("ArrowDown", "ArrowDown", "x", "ArrowDown", "x");
  await fromCode(visitor);
  await swapOwn(visitor, 3);
  await (await visitor.frames(5600)).click("TODAY", "Continue Blitz");
  await (await visitor.frames(50)).press("x");
  await finish(visitor).then(() => visitor.press("Escape"));
  assert.deepEqual(await triesOf(visitor), [[1], [3]]);
});

test("a first try on the player's own cart goes on from TODAY, and ends as it stands under a new game", async (context) => {
  const visitor = await visit(context, { before, hash: LINK });
  await swapOwn(visitor, 1);
  await visitor.click("TODAY", "Continue Blitz");
  await (await visitor.frames(50)).press("Escape");
  assert.equal(await sideGame(visitor, "Blitz"), undefined);
  await fromCode(visitor);
  await swapOwn(visitor, 2);
  assert.deepEqual(await triesOf(await visitor.frames(5600)), [[1], [2]]);
});

test("a save state gives no fresh try", async (context) => {
  const visitor = await visit(context, { before, hash: LINK });
  await visitor.chooseInMenu("SAVE STATE");
  await visitor.press("x").then(() => swapOwn(visitor, 1));
  await visitor.chooseInMenu("LOAD STATE");
  await visitor.click("Load it");
  await (await visitor.frames(50)).press("x");
  await swapOwn(visitor, 2);
  assert.deepEqual(await triesOf(await visitor.frames(5600)), [[1], [2]]);
});

test("a friend's game of tomorrow can be played, and counts once tomorrow has come", async (context) => {
  const visitor = await visit(context, { before });
  await visitor.click("TODAY", "Play Blitz");
  await playBlitz(visitor, 1);
  await (await visitor.open(linkTo(playSideGame(deal.Ladder(261226), 3)))).click("Play");
  await playLadder(visitor, 261226);
  await visitor.reads("once its day has come");
  await visitor.click("Today");
  await visitor.reads("1-day streak");
  await setClock(visitor, "2026-12-26T00:01");
  await visitor.reads("2-day streak");
  await visitor.reads("70 of 70");
});

test("giving up says what it gives up, and with no move keeps no day", async (context) => {
  const visitor = await visit(context, { before });
  await (await visitor.open(linkTo(playSideGame(deal.Blitz(261225), 1)))).click("Give up…");
  await visitor.reads("You give up your first try at Blitz, 25 Dec 2026");
  await visitor.reads("It becomes your result for that day. With no move made, it adds nothing");
  await visitor.click("Give up", "Today");
  await visitor.finds(visitor.button("Open Blitz"));
  assert.equal(await visitor.sheet.getByText("day streak").count(), 0);
});
