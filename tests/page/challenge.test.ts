import assert from "node:assert/strict";
import { test } from "node:test";
import { figureAt, playBack } from "../../page/games/playback.ts";
import { PHONE } from "../players/web.ts";
import { challengeHash } from "../support/links.ts";
import { look } from "../support/observed.ts";
import { solutionOf } from "../support/puzzles.ts";
import { diskWith } from "../support/records.ts";
import { deal, playSideGame } from "../support/side-games.ts";
import { atHome, TWO_MOVES } from "../support/situations.ts";
import { at, climb, finish, movesWatched, playBlitz, playLadder, shared, swap } from "./daily.ts";
import { host } from "./host.ts";
import { DESKTOP, FILE, visits } from "./visitor.ts";

const visit = await visits();
const before = at("2026-12-25T10:00");
const GAME = diskWith("Normal", { code: 42, score: 1200, cells: TWO_MOVES });
const BLITZ = playSideGame(deal.Blitz(777), 1).entry;
const hashOf = (entry) => challengeHash(entry, entry.moves);
const pointsIn = (line) => Number(/: [★☆]{3} ([\d,]+) points/.exec(line)[1].replace(",", ""));
const panelOf = async ({ page }) =>
  (await page.locator("#rival b").allTextContents()).map((text) => Number(text.replace(",", "")));
const allStorage = ({ page }) =>
  page.evaluate("JSON.stringify(Object.entries(localStorage).sort())");

test("a challenge goes there and back, to somebody who has never played", async (context) => {
  const { address } = await host(context);
  const sender = await visit(context, { address, before });
  await sender.click("TODAY", "Play Blitz");
  await playBlitz(sender, 6);
  const line = await shared(sender, "Share");
  const hash = line.slice(line.indexOf("#"));
  assert.ok(line.endsWith(` ${address}${hash}`));

  const friend = await visit(context, {
    address,
    hash,
    before,
    device: PHONE,
    disk: new Uint8Array(),
  });
  await friend.reads(`Beat ${pointsIn(line)}`);
  assert.equal(await friend.button("Watch theirs").count(), 0);
  await friend.click("Play");
  await friend.sees("SKIP TIPS");
  await (await friend.frames(30)).press("z");
  await swap(friend, "Blitz", 2, (moves) => moves[0]);
  const [yours, rivals, toBeat] = await panelOf(await friend.reload());
  assert.ok(yours > 0 && rivals > 0 && rivals < toBeat && toBeat === pointsIn(line));
  await friend.press("x");
  await finish(friend);
  const back = await shared(friend, "Send it back");
  const margin = pointsIn(line) - pointsIn(back);
  await friend.reads(`You lost by ${margin}`);
  assert.equal(await friend.page.locator(".plot polyline").count(), 2);
  await friend.click("Today");
  await friend.reads("1-day streak");

  await sender.open(back.split(" ").at(-1));
  await sender.reads(`You won by ${margin}`);
});

test("their game is watched only after giving up, with steps and jumps, and watching saves nothing", async (context) => {
  const visitor = await visit(context, { disk: GAME, hash: hashOf(BLITZ), before });
  await visitor.click("Give up…", "Keep it", "Give up…", "Give up");
  await visitor.reads("You lost by");
  await visitor.frames(20);
  const stored = await allStorage(visitor);
  await visitor.click("Watch theirs");
  await visitor.sees("JEWELS BLITZ");
  await visitor.until(async () => (await movesWatched(visitor)) >= 2, "two moves to be shown");
  await visitor.click("Pause");
  await visitor.page.getByRole("slider").fill("20");
  await visitor.click("Step on", "Step on", "Step back");
  await visitor.reads(/^21 of/);
  await visitor.page.getByRole("slider").press("End");
  await visitor.frames(1500);
  await visitor.sees(String(BLITZ.score));
  await visitor.page.goBack();
  await visitor.sees("SWAPPER NORMAL");
  assert.equal(await allStorage(visitor), stored);
});

test("a side game that is on screen comes back after another game is watched", async (context) => {
  const visitor = await visit(context, { disk: GAME, hash: hashOf(BLITZ), before });
  await visitor.click("Give up…", "Give up", "Close", "TODAY", "Play Ladder");
  await climb(visitor, 261225, "+");
  await visitor.click("TODAY", "Statistics", "Table of Blitz", "Open 25 Dec 2026, code 777");
  await visitor.click("Watch theirs");
  await visitor.sees("JEWELS BLITZ");
  await visitor.click("Done");
  await visitor.sees("WORD 2 OF 7");
  await (await visitor.reload()).sees("WORD 2 OF 7");
});

test("in Blitz the rival's figure is what they had at the same second", async (context) => {
  const { track } = playBack(look(atHome()), BLITZ, BLITZ.moves);
  const visitor = await visit(context, { hash: hashOf(BLITZ), before });
  await visitor.click("Play");
  await visitor.sees("GO!");
  for (const second of [30, 60]) {
    const [, rivals] = await panelOf(await visitor.frames(30 * 60));
    assert.ok(figureAt(track, second - 30) < figureAt(track, second - 1));
    assert.ok(rivals >= figureAt(track, second - 1) && rivals <= figureAt(track, second + 1));
  }
});

test("a bad challenge names its cause and offers its deal, and its text stays text", async (context) => {
  const visitor = await visit(context, { before });
  const hash = hashOf(BLITZ);
  for (const [link, cause] of [
    [hash.slice(0, -9), "cut short"],
    [`${hash.slice(0, 30)}<img src=x onerror=alert(1)>${hash.slice(30)}`, "altered"],
    [hash.replace("-v1-", "-v3-"), "newer version"],
    [hash.padEnd(4001, "a"), "at most 4,000 characters"],
    [
      challengeHash(deal.Blitz(777), "0000" + BLITZ.moves),
      "impossible game. The rules don't allow its move",
    ],
  ]) {
    await visitor.page.goto(FILE + link);
    await visitor.reads(cause);
    await visitor.reads("Jewels Blitz, code 777");
  }
  await visitor.click("Play alone", "Play");
  await visitor.sees("READY");
  assert.equal(await visitor.page.locator("img, #rival").count(), 0);
});

test("the offline file takes a challenge as text, and keeps one that is put off", async (context) => {
  const { entry } = playSideGame(deal.Ladder(999), 3);
  const device = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
  const visitor = await visit(context, { before, device });
  await visitor.click("MORE", "Paste links");
  await visitor.page.keyboard.type("xz");
  await visitor.click("Open");
  await visitor.reads("That text holds no link");
  await visitor.click("Close");
  await visitor.page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `Ladder: 70 of 70 ${hashOf(entry)} :)`,
  );
  await visitor.press("Control+v");
  await visitor.reads(`Beat ${entry.score}`);
  await (await visitor.reload()).click("TODAY", "Open Scramble Ladder, code 999", "Play");
  await playLadder(visitor, 999);
  await visitor.reads(`You won by ${70 - entry.score}`);
});

test("a puzzle of the player's own is sent as a challenge, and leaves the friend's grades alone", async (context) => {
  const solve = async (visitor) => {
    for (const move of solutionOf(12)) await visitor.frames(200).then(() => visitor.dragMove(move));
    await visitor.frames(300);
  };
  const sender = await visit(context, { before, hash: "#puzzles-12" });
  await solve(sender);
  const line = await shared(await sender.frames(20), "SHARE");
  const friend = await visit(context, { before, hash: line.slice(line.indexOf("#")) });
  const disk = await friend.disk();
  await friend.reads("Beat 2 moves");
  await friend.click("Play");
  await friend.finds(friend.page.locator("#rival"));
  await solve(friend);
  await friend.reads("A draw");
  assert.deepEqual(await friend.disk(), disk);
});
