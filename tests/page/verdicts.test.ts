import assert from "node:assert/strict";
import { test } from "node:test";
import { challengeHash } from "../support/links.ts";
import { deal, playSideGame } from "../support/side-games.ts";
import { at, playLadder, shared } from "./daily.ts";
import { FILE, visits } from "./visitor.ts";

const visit = await visits();
const before = at("2026-12-25T10:00");
const linkIn = (line) => FILE + line.slice(line.indexOf("#"));
const verdictOn = async (visitor) => {
  await visitor.finds(visitor.page.locator(".key"));
  return visitor.page.locator(".verdict > span:first-child, .key span").allTextContents();
};

/** Opens each friend's row in turn. The one that is open at first has its verdict above the table. */
async function verdictsInTable(visitor) {
  const rows = visitor.page.locator('.game-table [data-you="false"]');
  await (await visitor.finds(rows.first())).frames(40);
  const verdicts = await visitor.page.locator(".verdict > span:first-child").allTextContents();
  for (const row of await rows.all()) {
    if (!(await row.locator(".details").isVisible()))
      await visitor.frames(40).then(() => row.locator(".line").click());
    verdicts.push(...(await row.getByText(/^You /).allTextContents()));
  }
  return verdicts;
}
const winsOver = (rivals) =>
  rivals
    .map(({ score }) => 70 - score)
    .sort((a, b) => a - b)
    .map((margin) => `You won by ${margin}`);

test("both sides compare the same two games when practice was sent, and both are told that it was", async (context) => {
  const [sender, friend] = [await visit(context, { before }), await visit(context, { before })];
  await sender.click("TODAY", "Play Ladder");
  await playLadder(sender, 261225, "++-----");
  await sender.click("Try again");
  await playLadder(sender, 261225);
  await friend.open(linkIn(await shared(sender, "Share")));
  await friend.reads("That was practice");
  await friend.click("Play");
  await playLadder(friend, 261225, "++++---");
  await friend.reads("Their practice");
  assert.deepEqual(await verdictOn(friend), [
    "You lost by 30",
    "Your first try: 40",
    "Their practice: 70",
  ]);
  await sender.open(linkIn(await shared(friend, "Send it back")));
  const verdict = ["You won by 30", "Your practice: 70", "Their game: 40"];
  assert.deepEqual(await verdictOn(sender), verdict);
  await (await sender.reload()).click("TODAY", "Open Ladder");
  assert.deepEqual(await verdictsInTable(sender), ["You won by 30, with your practice"]);
});

test("every challenge on a deal waits under TODAY until its verdict is seen, and is then kept", async (context) => {
  const rivals = [3, 4, 5].map((seed) => playSideGame(deal.Ladder(261225), seed).entry);
  const visitor = await visit(context, { before });
  const receive = async (entry) => {
    await (
      await visitor.open(FILE + challengeHash(entry, entry.moves))
    ).reads(`Beat ${entry.score}`);
    await visitor.click("Not now");
  };
  for (const rival of [rivals[0], rivals[1], rivals[0]]) await receive(rival);
  await visitor.click("TODAY");
  await visitor.reads("Ladder, 25 Dec 2026 2 challenges");
  await visitor.click("Open Ladder, 25 Dec 2026");
  await visitor.reads("1 other challenge");
  await visitor.click("Play");
  await playLadder(visitor, 261225);
  assert.deepEqual(await verdictsInTable(visitor), winsOver(rivals.slice(0, 2)));

  await visitor.open(FILE + challengeHash(rivals[2], rivals[2].moves));
  await visitor.reads(`You won by ${70 - rivals[2].score} against A friend`);
  await visitor.click("Try again");
  await playLadder(visitor, 261225, "-------");
  await (await visitor.reload()).click("TODAY");
  await visitor.finds(visitor.button("Open Ladder"));
  assert.equal(await visitor.sheet.getByText("challenge").count(), 0);
  await visitor.click("Open Ladder");
  assert.deepEqual(await verdictsInTable(visitor), winsOver(rivals));
});
