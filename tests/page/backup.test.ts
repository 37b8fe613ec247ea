import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gamesOn } from "../../page/games/daily.ts";
import { addDays } from "../../page/games/days.ts";
import { toText } from "../../page/storage/full-backup.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { payloadOf, Tag, toDisk } from "../support/disk.ts";
import { challengeHash } from "../support/links.ts";
import { solutionOf } from "../support/puzzles.ts";
import {
  diskWith,
  gameSection,
  savedScores,
  scoresSection,
  settingsSection,
} from "../support/records.ts";
import { deal, playSideGame } from "../support/side-games.ts";
import { TWO_MOVES } from "../support/situations.ts";
import { assertInCalendar, at, finish, playBlitz, playLadder, sideGame, swap } from "./daily.ts";
import { backUp, drop, fullBackup, pickFile, restore } from "./files.ts";
import { asSafari, DESKTOP, FILE, visits } from "./visitor.ts";

const visit = await visits();
const BACKUP = readFileSync(inRoot("tests/fixtures/backup-1.json"));
const GAME = diskWith("Normal", { code: 42, score: 1200, cells: TWO_MOVES });
const HOME = {
  before: at("2026-12-26T22:00+01:00"),
  device: {
    ...DESKTOP,
    timezoneId: "Europe/Berlin",
    permissions: ["clipboard-read", "clipboard-write"],
  },
};
const withScript = (script) => ({
  ...HOME,
  before: (page) => HOME.before(page).then(() => page.addInitScript(script)),
});

/** Carries a full backup across, and returns what is said of it. */
async function carry(from, to, ...answers) {
  const said = await restore(to, (await fullBackup(from)).file, ...answers);
  await to.click("Close");
  return said;
}

async function eraseData(visitor) {
  await visitor.sees("HOME");
  await visitor.press("ArrowUp", "ArrowUp", "x", "ArrowUp", "x");
  await visitor.sees("ERASE IT ALL");
  await (await visitor.frames(50)).press("ArrowDown", "x");
}

test("Download says which file to look for, and offers it to the share sheet and as text", async (context) => {
  const visitor = await visit(context, {
    ...withScript(
      "navigator.canShare = () => true; navigator.share = async ({ files }) => void (window.sent = files[0])",
    ),
    disk: GAME,
  });
  const { file } = await backUp(visitor, "MORE", "Backup", "Download");
  await visitor.reads("swapper-backup-2026-12-26.json");
  await visitor.click("Send the file", "Copy as text");
  await visitor.reads("On the other device");
  assert.deepEqual(
    await visitor.page.evaluate(
      "Promise.all([sent.name, sent.text(), navigator.clipboard.readText()])",
    ),
    ["swapper-backup-2026-12-26.txt", String(file), String(file)],
  );
});

test("a browser that isn't saving still backs up a finished game of the day", async (context) => {
  const visitor = await visit(
    context,
    withScript(`for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })`),
  );
  await visitor.click("Play on", "TODAY", "Play Ladder");
  await playLadder(visitor, 261226);
  await visitor.press("Escape");
  assert.deepEqual(
    (await fullBackup(visitor)).journal.map(({ score }) => score),
    [70],
  );
});

test("a week's streak brings one offer of a backup, and Safari is told of the home screen", async (context) => {
  const visitor = await visit(context, {
    ...HOME,
    before: (page) => HOME.before(page).then(() => asSafari(page)),
  });
  await restore(visitor, BACKUP);
  await visitor.click("Close", "TODAY");
  await visitor.reads(/Keep your streak safe.*seven days.*home screen/);
  await backUp(visitor, "Back up");
  await visitor.click("Close", "TODAY");
  await visitor.reads("10-day streak");
  assert.equal(await visitor.button("Back up").count(), 0);
});

test("a grade and a score outlast a restore each way, and each device keeps its settings", async (context) => {
  const scores = scoresSection("Blitz", [{ score: 110, detail: 1, initials: "LAP" }]);
  const laptop = await visit(context, {
    ...HOME,
    disk: toDisk([settingsSection(), scores]),
    hash: "#puzzles-1",
  });
  await (await laptop.frames(100)).dragMove(solutionOf(1)[0]);
  await laptop.sees("NEXT PUZZLE");
  const game = gameSection("Normal", { code: 42, score: 1200, cells: TWO_MOVES });
  const phone = await visit(context, {
    ...HOME,
    disk: toDisk([settingsSection({ palette: 3 }), game]),
  });
  assert.match(await carry(phone, laptop), /You gained a saved game \(Swapper Normal, code 42\)\./);
  assert.match(
    await carry(laptop, phone),
    /You gained 1 puzzle grade, 1 high score and 1 finished game\./,
  );
  assert.match(await carry(phone, laptop), /nothing new/);
  for (const [visitor, palette] of [
    [laptop, 0],
    [phone, 3],
  ]) {
    const disk = await visitor.disk();
    assert.deepEqual(
      [
        payloadOf(disk, Tag.Progress)[0],
        savedScores(disk, "Blitz").length,
        payloadOf(disk, Tag.Settings)[3],
      ],
      [3, 1, palette],
    );
    await visitor.saves("Normal", { score: 1200 });
  }
});

test("two games for one slot are both shown, and closing that question changes nothing", async (context) => {
  const visitor = await visit(context, { ...HOME, disk: GAME });
  const other = diskWith("Normal", { code: 7, score: 30, moves: 4, cells: TWO_MOVES });
  await drop(visitor, other);
  await visitor.click("Restore it");
  await visitor.reads("Here: Swapper Normal, code 42, with 0 moves and 1,200 points.");
  await visitor.reads("In the backup: Swapper Normal, code 7, with 4 moves and 30 points.");
  await visitor.press("Escape");
  await visitor.saves("Normal", { code: 42 });
  await restore(visitor, other, "Keep mine");
  await visitor.saves("Normal", { code: 42 });
  await restore(visitor, other, "Take the backup's");
  await visitor.saves("Normal", { code: 7 });
});

test("the day's Stage goes from phone to laptop and back with all its moves, and ends on both", async (context) => {
  const [phone, laptop] = [await visit(context, HOME), await visit(context, HOME)];
  const leave = (visitor) => visitor.press("Escape").then(() => visitor.click("Close"));
  await phone.click("TODAY", "Play Stage");
  await swap(phone, "Quest", 2).then(() => leave(phone));
  await carry(phone, laptop);
  await laptop.click("TODAY", "Continue Stage");
  await swap(laptop, "Quest", 8).then(() => leave(laptop));
  assert.match(await carry(laptop, phone), /a game under way \(Stage, 26 Dec 2026\)/);
  await phone.click("TODAY", "Continue Stage");
  assert.equal((await sideGame(phone, "Quest")).moves, 10);
  await swap(phone, "Quest", 99).then(() => finish(phone));
  await phone.press("Escape");
  assert.match(await carry(phone, laptop), /Finished on the other device: Stage, 26 Dec 2026/);
  assert.deepEqual((await fullBackup(laptop)).sideGames, []);
});

test("a waiting challenge comes across, on a deal that has been played too", async (context) => {
  const { entry } = playSideGame(deal.Ladder(261226), 3);
  const [phone, laptop] = [await visit(context, HOME), await visit(context, HOME)];
  await laptop.click("TODAY", "Play Ladder");
  await playLadder(laptop, 261226);
  await (await phone.open(FILE + challengeHash(entry, entry.moves))).click("Not now");
  assert.match(await carry(phone, laptop), /You gained 1 challenge\./);
  await laptop.click("TODAY", "Open Ladder, 26 Dec 2026");
  await laptop.reads(`You won by ${70 - entry.score}`);
});

test("replacing everything is not the default, names what it loses, and leaves only the backup's", async (context) => {
  const visitor = await visit(context, { ...HOME, disk: GAME });
  await visitor.click("TODAY", "Play Blitz");
  await playBlitz(visitor, 1);
  await drop(visitor, BACKUP);
  await visitor.reads("will be added");
  assert.equal(await visitor.page.evaluate("document.activeElement.textContent"), "Restore it");
  await visitor.click("Replace instead…");
  await visitor.reads(
    "You will lose a saved game (Swapper Normal, code 42), 1 finished game and your settings.",
  );
  await visitor.click("Replace it");
  await visitor.reads("now as the backup has it");
  await visitor.click("Close");
  const { journal, disk } = await fullBackup(visitor);
  assert.deepEqual([journal, payloadOf(disk, Tag.Normal)], [JSON.parse(BACKUP).journal, undefined]);
});

test("a long restore shows its progress", async (context) => {
  const journal = Array.from({ length: 1500 }, (_, ago) => addDays("2026-12-26", -ago)).flatMap(
    (day) =>
      gamesOn(day).map(({ deal }) => ({
        ...deal,
        day,
        at: Date.parse(day),
        zone: 0,
        score: 6,
        outcome: 0,
        turns: 7,
      })),
  );
  const visitor = await visit(context, HOME);
  await visitor.page.evaluate(`window.shares = new Set();
    new MutationObserver(() => shares.add(document.querySelector("progress")?.value))
      .observe(document.body, { subtree: true, childList: true, attributes: true })`);
  const text = toText({ disk: "", journal, challenges: [], ownGames: [], sideGames: [] });
  assert.match(await restore(visitor, text), /4,500 finished games/);
  const shares = await visitor.page.evaluate(
    "[...shares].filter((share) => share > 0 && share < 1)",
  );
  assert.deepEqual(shares, [2000 / 4500, 4000 / 4500]);
});

test("everything moves as text, and a file past the limit or broken changes nothing", async (context) => {
  const old = await visit(context, { ...HOME, disk: GAME });
  await old.click("TODAY", "Play Blitz");
  await playBlitz(old, 1);
  await old.press("Escape");
  await old.click("MORE", "Backup", "Send or copy…", "Copy as text");
  await old.reads("On the other device");
  const text = await old.page.evaluate("navigator.clipboard.readText()");

  const visitor = await visit(context, { ...HOME, disk: new Uint8Array() });
  for (const [bytes, cause] of [
    [text.slice(0, -20), "cut short"],
    [text.replace(/"score":\d+/, '"score":"<b>"'), "damaged, at journal.0.score"],
  ]) {
    await pickFile(
      visitor,
      () => visitor.click("MORE", "Backup", "Restore…"),
      bytes,
      "backup.json",
    );
    await visitor.reads(cause);
    await visitor.click("Close");
  }
  await drop(visitor, Buffer.from(text), "backup.json", 100_000_001);
  await visitor.reads("at most 100 MB");
  await visitor.click("Close");
  await visitor.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await visitor.click("MORE", "Backup", "Paste text…");
  await visitor.press("Control+v");
  await visitor.click("Restore it");
  await visitor.reads("and 1 finished game.");
  await visitor.sees("1200");
  await visitor.click("Close", "TODAY");
  await visitor.reads("1-day streak");
});

test("ERASE DATA says that the journal is left, and erases it only after offering a backup of it all", async (context) => {
  const scores = scoresSection("Blitz", [{ score: 110, detail: 1, initials: "LAP" }]);
  const visitor = await visit(context, { ...HOME, disk: toDisk([settingsSection(), scores]) });
  await visitor.click("TODAY", "Play Ladder");
  await playLadder(visitor, 261226);
  await visitor.press("Escape");
  await eraseData(await visitor.frames(50));
  await visitor.reads("Your history is not: it has 1 finished game.");
  const { journal, disk } = await backUp(visitor, "Erase it too…", "Download");
  assert.deepEqual([journal.length, savedScores(disk, "Blitz").length], [1, 1]);
  await visitor.click("Go on…", "Keep it", "TODAY");
  await visitor.reads("1-day streak");
  await visitor.click("Close");
  await visitor.chooseInMenu("DISK OPTIONS", "CLEAR DISK");
  await visitor.click("Clear it", "Erase it too…", "No backup…", "Erase it");
  await visitor.reads("Your history is empty");
  await (await visitor.reload()).click("MORE", "Backup", "Download");
  await visitor.reads("Nothing has been saved yet");
});

test("a database that closes with no event is opened again, and one that won't open is not shown as empty", async (context) => {
  const visitor = await visit(
    context,
    withScript(`{
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      if (window.isLost) this.close();
      return transaction.apply((window.connection = this), values);
    };
  }`),
  );
  await restore(visitor, BACKUP);
  await visitor.page.evaluate("connection.close()");
  await visitor.click("Close", "TODAY");
  await visitor.reads("10-day streak");
  await visitor.page.evaluate("window.isLost = true");
  await visitor.click("Statistics");
  await visitor.reads("won't open your history");
  assert.equal(await visitor.sheet.getByText("will be counted here").count(), 0);
  await visitor.click("Back");
  await visitor.reads("streak unknown");
  await assertInCalendar(visitor, "26 December, unknown");
  await visitor.page.evaluate("window.isLost = false");
  await (await visitor.frames(300)).reads("10-day streak");
});
