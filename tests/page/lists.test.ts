import assert from "node:assert/strict";
import { test } from "node:test";
import { upTo } from "../../page/engine/game.ts";
import { SMALL_PHONE } from "../players/web.ts";
import { dayHash, playDay, senderNamed } from "../support/links.ts";
import { at } from "./daily.ts";
import { paste } from "./files.ts";
import { toGame, visitsAfterGames } from "./friends.ts";
import { HISTORY, TOUR_DAY as DAY } from "./tour.ts";
import { visits } from "./visitor.ts";

const visit = await visits();
const GAMES = playDay(DAY, 1);
const havingPlayed = visitsAfterGames(visit, { before: at(`${DAY}T10:00`), device: SMALL_PHONE });

const isInView = (button) =>
  button.evaluate((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/** A button far down a list is out of view at first. After the `trip`, it is in view and has the focus. */
async function assertComesBackTo(visitor, name, ...trip) {
  const button = visitor.button(name);
  await (await visitor.finds(button)).frames(10);
  assert.equal(await isInView(button), false);
  await visitor.click(name, ...trip);
  await (await visitor.finds(button)).frames(10);
  assert.deepEqual(
    [await isInView(button), await button.evaluate((each) => each === document.activeElement)],
    [true, true],
  );
}

test("among many friends, the player comes back to the row that they left by", async (context) => {
  const visitor = await havingPlayed(context, GAMES);
  const senders = upTo(12, (friend) => senderNamed(`Pal ${friend + 10}`, `${friend + 10}000000`));
  await paste(visitor, senders.map((sender) => dayHash(sender, GAMES)).join("\n"));
  await visitor.click("See the table", "Blitz");
  await assertComesBackTo(visitor, /^\d+ Pal 20/, "Review theirs", "Done");
  assert.equal(await isInView(visitor.button("Watch theirs")), true);
  await visitor.click("Stage", "Blitz");
  assert.equal(await visitor.button("Watch theirs").count(), 0);

  await visitor.click("Friends");
  await assertComesBackTo(visitor, "Change Pal 20", "Back");

  await (await toGame(visitor)).click("TODAY", "Open Blitz");
  await assertComesBackTo(visitor, /^\d+ Pal 20/, "Watch theirs", "Done");
});

test("so they do in the statistics, and in a table of games", async (context) => {
  const visitor = await havingPlayed(context, HISTORY);
  await visitor.click("TODAY", "Statistics");
  await assertComesBackTo(visitor, "Table of Ladder", "Back");
  await visitor.click("Table of Ladder");
  await assertComesBackTo(visitor, /^Open 8 Jan/, "Back");
});

test("a row that was tapped does not stay lit, and the keyboard's row is not framed like the player's own", async (context) => {
  const visitor = await havingPlayed(context, GAMES);
  await paste(visitor, dayHash(senderNamed("Pal"), playDay(DAY, 5)));
  await visitor.click("Close", "TODAY", "Open Blitz");
  const row = visitor.button(/^\d Pal/);
  const styleOf = (locator, name) =>
    locator.evaluate((each, key) => getComputedStyle(each)[key], name);
  await (await visitor.finds(row)).frames(30);
  // A real phone leaves its pointer where the finger last was. An emulated tap does not.
  await row.hover();
  await row.focus();
  assert.equal(await styleOf(row, "filter"), "none");

  await visitor.press("Tab", "Shift+Tab");
  const own = visitor.sheet.locator('[data-you="true"]');
  assert.deepEqual(
    [await styleOf(row, "outlineStyle"), await styleOf(own, "outlineStyle")],
    ["dashed", "solid"],
  );
});
