import assert from "node:assert/strict";
import { test } from "node:test";
import { readPalettes } from "../../tools/assets/art.ts";
import { challengeHash } from "../support/links.ts";
import { diskWith } from "../support/records.ts";
import { entryOf, playChoosing, review } from "../support/reviews.ts";
import { deal } from "../support/side-games.ts";
import { TOP_MOVE, TWO_MOVES } from "../support/situations.ts";
import { at, playBlitz, playLadder, SHARE_SHEET, shared } from "./daily.ts";
import { host } from "./host.ts";
import { FILE, visits } from "./visitor.ts";
import { visitInWebKit } from "./webkit.ts";

const visit = await visits();
const BOARD = diskWith("Normal", { score: 100, rng: 7, cells: TWO_MOVES });

test("in WebKit, the screen has its four colours and no blur, at any size", async (context) => {
  const visitor = await visitInWebKit(context, { disk: BOARD });
  const palette = readPalettes()[0].toSorted();
  assert.deepEqual(await visitor.colours(), palette);
  const { width } = await visitor.screenBox();
  await visitor.driver.manage().window().setRect({ width: 700, height: 400 });
  assert.notEqual((await (await (await visitor.frames(30)).painted()).screenBox()).width, width);
  assert.deepEqual(await visitor.colours(), palette);
});

test("in WebKit, a drag is saved, and is there after a reload with the site gone", async (context) => {
  const site = await host(context);
  const visitor = await visitInWebKit(context, { disk: BOARD, site });
  await visitor.page.evaluate("navigator.serviceWorker.ready.then(() => true)");
  await visitor.dragMove(TOP_MOVE);
  await (await visitor.frames(60)).saves("Normal", { moves: 1, score: 102 });
  site.stop();
  await (await visitor.reload()).sees("102");
});

test("in WebKit, a link starts a game, and typed letters outlast a reload", async (context) => {
  const visitor = await visitInWebKit(context, { hash: "#classic-6", realTime: true });
  await visitor.page.keyboard.type("\napple\nban");
  await visitor.saves("Classic", { score: 10, placed: 3 });
  await (await visitor.reload()).page.keyboard.type("ana\n");
  await visitor.saves("Classic", { score: 20 });
});

test("in WebKit, the day's Blitz is played, kept in the journal and shared", async (context) => {
  const visitor = await visitInWebKit(context);
  await visitor.click("TODAY", "Play Blitz");
  await playBlitz(visitor, 3);
  await (await visitor.reload()).page.evaluate(SHARE_SHEET);
  await visitor.click("TODAY");
  assert.match(await shared(visitor, "Share the day"), /Blitz.* [1-9][\d,]* points/);
});

test("in WebKit, the judge runs from the file, and gives the skill that it gives in Node", async (context) => {
  const moves = playChoosing(deal.Blitz(777), (valued) => valued[1], 20);
  const entry = entryOf(deal.Blitz(777), moves);
  const visitor = await visitInWebKit(context, { hash: challengeHash(entry, entry.moves) });
  await visitor.click("Give up…", "Give up");
  await visitor.reads(`skill ${review(entry, moves).skill}`);
  await visitor.click("Review theirs", "Find it");
  await visitor.sees("SHOW ME");
});

test("a challenge goes from Chromium to WebKit, and back", async (context) => {
  const sender = await visit(context, { before: at("2026-12-25T10:00") });
  await sender.click("TODAY", "Play Ladder");
  await playLadder(sender, 261225, "+++++--");
  const hashIn = (line) => line.slice(line.indexOf("#"));
  const friend = await visitInWebKit(context, { hash: hashIn(await shared(sender, "Share")) });
  await friend.reads("Beat 50");
  await friend.press("Enter");
  await friend.page.evaluate(SHARE_SHEET);
  await playLadder(friend, 261225);
  await friend.reads("You won by 20");
  await sender.open(FILE + hashIn(await shared(friend, "Send it back")));
  await sender.reads("You lost by 20");
});
