// What earlier releases left in a browser's storage or in a backup.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { movesFromText, movesToText } from "../../page/games/moves-text.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { readDisk } from "../support/disk.ts";
import { challengeHash } from "../support/links.ts";
import { solutionOn } from "../support/puzzles.ts";
import { deal, playSideGame } from "../support/side-games.ts";
import {
  assertInCalendar,
  assertOutcome,
  at,
  playBlitz,
  climb,
  pastWelcome,
  playLadder,
  playPuzzle,
  playStage,
  setClock,
  shared,
} from "./daily.ts";
import { fullBackup, restore } from "./files.ts";
import { talliesOf } from "./friends.ts";
import { DESKTOP, FILE, visits } from "./visitor.ts";

const visit = await visits();
const fixture = (name) => readFileSync(inRoot("tests/fixtures", name), "utf8");
const BACKUP = fixture("backup-1.json");
const { journal: JOURNAL, disk: DISK } = JSON.parse(BACKUP);
const sectionsOf = (disk) => readDisk(disk).sections.toSorted((a, b) => a.tag - b.tag);
const HOME = {
  before: at("2026-12-26T22:00+01:00"),
  device: {
    ...DESKTOP,
    timezoneId: "Europe/Berlin",
  },
};

/** The fixtures hold a fortnight, a Ladder under way, and a Blitz of the player's own with one move made. */
async function assertHasTheFortnight(visitor) {
  await visitor.sees("PAUSED");
  await visitor.click("TODAY");
  await visitor.reads("10-day streak");
  await assertInCalendar(visitor, /^16 December, 1 of 3, 1 late, \d stars?$/);
  await visitor.click("Open Ladder, 25 Dec 2026", "Continue");
  await visitor.sees("WORD 3 OF 7");
  await visitor.press("Escape");
  await visitor.click("Close");
  await (await visitor.frames(40)).press("x");
  await visitor.frames(6000);
  await (await visitor.frames(20)).click("SHARE");
  assert.match(await shared(visitor, "Last result"), /code 77: \d+ points #blitz-77-v2-/);
}

/** For `before`: puts a fixture of a browser's storage in place. */
const storageOf =
  (name, version, before = HOME.before) =>
  async (page) => {
    await before(page);
    await page.evaluate(`(async ({ localStorage: items, games, totals, challenges }) => {
    Object.assign(localStorage, items);
    const opening = indexedDB.open("swapper-journal", ${version});
    opening.onupgradeneeded = () => {
      const fill = (name, indexes, rows) => {
        const store = opening.result.createObjectStore(name, { keyPath: "id" });
        for (const index of indexes) store.createIndex(index, index);
        for (const row of rows) store.add(row);
        return store;
      };
      fill("games", ["id", "kind", "at", "day"], games);
      const received = challenges && fill("challenges", ["waitingSince"], challenges);
      if (${version} >= 4) received.createIndex("friend", "challenge.friend");
      opening.result.createObjectStore("totals").add(totals, "all");
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  })(${fixture(name)})`);
  };

test("a real backup of version 1 restores whole, and is written again as it was", async (context) => {
  const visitor = await visit(context, { ...HOME, disk: new Uint8Array() });
  assert.match(await restore(visitor, BACKUP), new RegExp(`and ${JOURNAL.length} finished games`));
  await visitor.click("Close");
  assert.deepEqual(sectionsOf(await visitor.disk()), sectionsOf(Buffer.from(DISK, "base64")));
  assert.deepEqual((await fullBackup(visitor)).journal, JOURNAL);
  await assertHasTheFortnight(visitor);
});

test("a real browser's storage of version 1 opens whole", async (context) => {
  const visitor = await visit(context, { ...HOME, before: storageOf("journal-1.json", 1) });
  assert.deepEqual((await fullBackup(visitor)).journal, JOURNAL);
  await assertHasTheFortnight(visitor);
});

/** Two visitors: one who has restored that version's backup, and one whose browser has its storage. */
async function openedWhole(context, version, time) {
  const text = fixture(`backup-${version}.json`);
  const { journal, challenges, ownGames, sideGames, friends = [], me } = JSON.parse(text);
  const restored = await visit(context, { ...HOME, before: at(time), disk: new Uint8Array() });
  await restore(restored, text);
  await restored.click("Close");
  const opened = await visit(context, {
    ...HOME,
    before: storageOf(`journal-${version}.json`, version, at(time)),
  });
  for (const visitor of [restored, opened]) {
    const backup = await fullBackup(visitor);
    assert.deepEqual(
      [
        backup.journal,
        backup.challenges,
        backup.ownGames,
        backup.sideGames,
        backup.friends,
        backup.me,
      ],
      [journal, challenges, ownGames, sideGames, friends, me],
    );
  }
  return [restored, opened];
}

test("a real backup and a real browser's storage of version 2 open whole", async (context) => {
  for (const visitor of await openedWhole(context, 2, "2026-12-26T22:00+01:00")) {
    await visitor.click("TODAY");
    await visitor.reads("1-day streak");
    await visitor.click("Open Ladder, 26 Dec 2026");
    await visitor.reads("Your practice: 70");
  }
});

function addressOfOldPage(context) {
  const folder = mkdtempSync(join(tmpdir(), "swapper-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "old.html");
  writeFileSync(file, gunzipSync(readFileSync(inRoot("tests/fixtures/page-1.0.0.html.gz"))));
  return pathToFileURL(file).href;
}

test("a tab of version 1.0.0 that stays open loses no game and no challenge to the new journal", async (context) => {
  const address = addressOfOldPage(context);
  const [first, second] = [777, 778].map((code) => playSideGame(deal.Blitz(code), 1).entry);
  // As that version records a Blitz.
  for (const entry of [first, second])
    entry.moves = movesToText(
      movesFromText(entry, entry.moves).filter(({ act }) => act !== "Hint"),
    );
  const linkTo = (entry) => address + challengeHash(entry, entry.moves, { isPractice: true });

  const old = await visit(context, { ...HOME, address });
  await old.click("TODAY", "Play Ladder");
  await pastWelcome(old);
  await playLadder(old, 261226, "-------");
  await old.click("Try again");
  await pastWelcome(old);
  await playLadder(old, 261226);
  await (await old.open(linkTo(first))).reads(`Beat ${first.score.toLocaleString("en")}`);
  await old.click("Close");

  const current = await old.newTab(FILE);
  await current.click("TODAY");
  await current.finds(current.button("Open Jewels Blitz, code 777"));
  await current.click("Statistics");
  await current.reads(/Games1Best0Typical0Practice1/);
  await current.click("Back", "Close");

  await old.page.bringToFront();
  await old.press("ArrowUp");
  await (await old.isUncovered()).click("TODAY", "Play Blitz");
  await playBlitz(old, 1);
  await (await old.open(linkTo(second))).reads(`Beat ${second.score.toLocaleString("en")}`);

  const { journal, challenges } = await fullBackup(await current.reload());
  assert.deepEqual(
    [
      journal.map(({ deal, variant }) => [deal, variant]),
      challenges.map(({ deal, isWaiting }) => [deal, isWaiting]),
    ],
    [
      [
        [261226, 1],
        [261226, 1],
        [261226, 0],
      ],
      [
        [777, true],
        [778, true],
      ],
    ],
  );
});

test("what version 1.0.0 played in 2027 stays each day's result, also a game that it left under way", async (context) => {
  const old = await visit(context, {
    before: at("2027-01-04T09:00"),
    address: addressOfOldPage(context),
  });
  await old.click("TODAY", "Play Ladder");
  await pastWelcome(old);
  await playLadder(old, 270104, "++++++-");
  const link = await old.click("Share").then(() => old.page.evaluate("shared"));
  await setClock(old, "2027-01-05T09:00");
  await old.click("Today", "Play Stage", "Start");
  await pastWelcome(old);
  await playStage(old);
  const stage = await old.sheet.locator(".headline").innerText();
  await old.click("Today", "Play Ladder");
  await pastWelcome(old);
  await climb(old, 270105, "++");
  await old.press("Escape");
  await old.click("Close");

  const current = await old.newTab(FILE);
  await current.click("TODAY");
  await current.reads("2-day streak");
  await current.reads(stage.replace(/^\W+/, ""));
  await assertInCalendar(current, "4 January, 1 of 4, 2 stars");
  await current.click("Continue Ladder");
  await climb(current, 270105, "+++++", 2);
  await assertOutcome(current, 3, "70 of 70 ●●●●●●●");
  await current.click("Today", "Play Puzzle");
  await playPuzzle(current, solutionOn("2027-01-05").slice(0, 1));

  // The old tab knows no such game, and must neither play another in its place nor spoil it.
  await old.page.bringToFront();
  await old.press("ArrowUp");
  await (await old.isUncovered()).sees("HOME");
  await (await current.reload()).click("TODAY", "Continue Puzzle");
  await playPuzzle(current, solutionOn("2027-01-05").slice(1));
  await current.click("Today");
  await assertInCalendar(current, /^5 January, 3 of 4/);
  await current.click("Close");
  const { file } = await fullBackup(current);

  const friend = await visit(context, {
    before: at("2027-01-05T12:00"),
    hash: link.slice(link.indexOf("#")),
  });
  await friend.reads("Beat 60");
  await friend.click("Not now");
  assert.match(await restore(friend, file), /4 finished games/);
});

test("a real backup and a real browser's storage of version 3 open whole", async (context) => {
  for (const visitor of await openedWhole(context, 3, "2027-01-05T22:00+01:00")) {
    await visitor.click("TODAY");
    await assertInCalendar(visitor, "4 January, 3 of 4, 5 stars");
    await visitor.click("Continue Puzzle");
    await playPuzzle(visitor, solutionOn("2027-01-05").slice(1));
    await assertOutcome(visitor, 3, "4 moves perfect");
  }
});

test("a real backup and a real browser's storage of version 4 open whole", async (context) => {
  for (const visitor of await openedWhole(context, 4, "2027-02-02T22:00+01:00"))
    assert.deepEqual(await talliesOf(visitor), [
      "Ann O'Neil 🦊 This month you won 1, lost 0 In all you won 1, lost 1",
      "Cyril This month you won 0, lost 0 In all you won 1, lost 0",
    ]);
});
