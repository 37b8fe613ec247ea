// The full backup, and what earlier releases left in a browser's storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/lib/paths.ts";
import { readDisk } from "../support/disk.ts";
import { diskWith } from "../support/records.ts";
import { TWO_MOVES } from "../support/situations.ts";
import { at, finish, playLadder, shared } from "./daily.ts";
import { downloaded, drop, pickFile } from "./files.ts";
import { DESKTOP, visits } from "./visitor.ts";

const visit = await visits();
const fixture = (name) => readFileSync(inRoot("tests/fixtures", name), "utf8");
const BACKUP = fixture("backup-1.json");
const { journal: JOURNAL, disk: DISK } = JSON.parse(BACKUP);
const GAME = diskWith("Normal", { code: 42, score: 1200, cells: TWO_MOVES });
const sectionsOf = (disk) => readDisk(disk).sections;
const HOME = {
  before: at("2026-12-26T22:00+01:00"),
  device: {
    ...DESKTOP,
    timezoneId: "Europe/Berlin",
    permissions: ["clipboard-read", "clipboard-write"],
  },
};

async function everything(visitor) {
  const act = () => visitor.click("BACKUP", "Everything…", "Download file");
  return JSON.parse(await downloaded(visitor, act, "swapper-backup.json"));
}

/** The fixtures hold a fortnight, a Ladder under way, and a Blitz of the player's own with one move made. */
async function assertHasTheFortnight(visitor) {
  await visitor.sees("PAUSED");
  await visitor.click("TODAY");
  await visitor.reads("10-day streak");
  await visitor.finds(visitor.button("16 December, 1 of 3, 1 late"));
  await visitor.click("Open Ladder, 25 Dec 2026", "Continue");
  await visitor.sees("WORD 3 OF 7");
  await visitor.press("Escape");
  await visitor.click("Close");
  await (await visitor.frames(40)).press("x");
  await visitor.frames(6000);
  assert.match(
    await shared(await visitor.frames(20), "SHARE"),
    /code 77: \d+ points #blitz-77-v1-/,
  );
}

test("a real backup of version 1 restores whole, and is written again as it was", async (context) => {
  const visitor = await visit(context, HOME);
  await pickFile(visitor, () => visitor.click("BACKUP", "Restore…"), BACKUP, "backup.json");
  await visitor.reads(`gained ${JOURNAL.length} games`);
  await visitor.click("Restore it");
  assert.deepEqual(sectionsOf(await visitor.disk()), sectionsOf(Buffer.from(DISK, "base64")));
  assert.deepEqual((await everything(visitor)).journal, JOURNAL);
  await assertHasTheFortnight(visitor);
});

test("a real browser's storage of version 1 opens whole", async (context) => {
  const before = async (page) => {
    await HOME.before(page);
    await page.evaluate(`(async ({ localStorage: items, games, totals }) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = request.oncomplete = () => resolve(request.result)));
      Object.assign(localStorage, items);
      await done(indexedDB.deleteDatabase("swapper-journal"));
      const opening = indexedDB.open("swapper-journal", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("games", { keyPath: "id" });
        for (const index of ["id", "kind", "at", "day"]) store.createIndex(index, index);
        for (const game of games) store.add(game);
        opening.result.createObjectStore("totals").add(totals, "all");
      };
      (await done(opening)).close();
    })(${fixture("journal-1.json")})`);
  };
  const visitor = await visit(context, { ...HOME, before });
  assert.deepEqual((await everything(visitor)).journal, JOURNAL);
  await assertHasTheFortnight(visitor);
});

test("restoring merges journals, keeps the first finish, and asks before it replaces the disk", async (context) => {
  const visitor = await visit(context, { ...HOME, disk: GAME });
  await visitor.click("TODAY", "Play Blitz");
  await finish(visitor);
  await visitor.click("Today", "25 December, 0 of 3", "Play Ladder");
  await playLadder(visitor, 261225);
  for (const gained of [JOURNAL.length, 0]) {
    await drop(visitor, Buffer.from(BACKUP), "backup.json");
    await visitor.reads(`gained ${gained} games`);
    await visitor.click("Keep mine");
  }
  const { journal, sideGames } = await everything(visitor);
  assert.deepEqual([journal.length, sideGames], [JOURNAL.length + 2, []]);
  assert.deepEqual(sectionsOf(await visitor.disk()), sectionsOf(GAME));
  const first = JOURNAL.find(
    ({ day, variant, level }) => day === "2026-12-26" && !variant && !level,
  );
  await visitor.click("TODAY");
  assert.match(await shared(visitor, "Share Blitz"), new RegExp(`: ${first.score} points #`));
});

test("everything moves as text, and a file past the limit or broken changes nothing", async (context) => {
  const old = await visit(context, { ...HOME, disk: GAME });
  await old.click("TODAY", "Play Blitz");
  await finish(old);
  await old.press("Escape");
  await old.click("BACKUP", "Everything…", "Copy as text");
  await old.reads("On the other device");
  const text = await old.page.evaluate("navigator.clipboard.readText()");

  const visitor = await visit(context, { ...HOME, disk: new Uint8Array() });
  for (const [bytes, cause] of [
    [Buffer.alloc(20_000_001, " ").fill(text, 0, text.length), "at most 20 MB"],
    [text.slice(0, -20), "cut short"],
    [text.replace('"score":0', '"score":"<b>"'), "damaged, at journal.0.score"],
  ]) {
    await pickFile(visitor, () => visitor.click("BACKUP", "Restore…"), bytes, "backup.json");
    await visitor.reads(cause);
    await visitor.click("Close");
  }
  await visitor.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await visitor.click("BACKUP", "Paste text…");
  await visitor.press("Control+v");
  await visitor.reads("gained 1 game,");
  await visitor.click("Restore it");
  await visitor.sees("1200");
  await visitor.click("TODAY");
  await visitor.reads("1-day streak");
});
