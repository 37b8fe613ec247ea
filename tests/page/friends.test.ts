import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesOn } from "../../page/games/daily.ts";
import { parseLink } from "../../page/games/links.ts";
import { PHONE } from "../players/web.ts";
import { toDisk } from "../support/disk.ts";
import { challengeHash, dayHash, gameHash, playDay, senderNamed } from "../support/links.ts";
import { settingsSection } from "../support/records.ts";
import { entryOf, playChoosing } from "../support/reviews.ts";
import { asSafari, FILE, visits } from "./visitor.ts";
import { at, shared, swap } from "./daily.ts";
import { backupOf, drop, fullBackup, paste, restore } from "./files.ts";
import {
  chooseName,
  hashIn,
  rowsOn,
  sharedDay,
  talliesOf,
  toGame,
  visitsAfterGames,
} from "./friends.ts";
import { host } from "./host.ts";
import { Pad, withPads } from "./pads.ts";

const visit = await visits();
const DAY = "2027-01-21";
const before = at(`${DAY}T10:00`);
const [ANN, BO] = [senderNamed("Ann"), senderNamed("Bo")];
const [GAMES, OTHERS] = [playDay(DAY, 1), playDay(DAY, 5)];
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const havingPlayed = visitsAfterGames(visit, { before });

async function keptBy(visitor) {
  const { challenges, friends } = await fullBackup(await toGame(visitor));
  return [challenges.length, ...friends.map(({ name }) => decodeURIComponent(name))];
}

test("the first share says what a link holds and asks for a name, once, which starts as the initials", async (context) => {
  const disk = toDisk([settingsSection({ initials: "LAP" })]);
  const visitor = await havingPlayed(context, GAMES, { disk, device: PHONE });
  const senderIn = (lines) => parseLink(hashIn(lines)).sent.sender;
  await visitor.click("SHARE");
  await visitor.reads("A link holds this name, your moves and hints, and a random mark");
  assert.equal(await visitor.page.getByRole("textbox").inputValue(), "LAP");
  await visitor.page.getByRole("textbox").press("End");
  await visitor.page.keyboard.type(" xz is far too long\n");
  await visitor.reads("At most 16 characters");
  assert.equal(await visitor.page.evaluate("window.shared"), undefined);
  await visitor.page.getByRole("textbox").fill(" \u202eZoë ");
  await visitor.click("Send");
  const first = await visitor.page.evaluate("shared");
  assert.match(
    first,
    /^Swapper, Thu 21 Jan: 5 of 12 ★\n(.+\n){4}1-day streak\n#day-270121-v2-\S+$/,
  );
  assert.equal(senderIn(first).name, "Zoë");

  await (await visitor.reload()).click("SHARE");
  assert.deepEqual(
    [await visitor.page.evaluate("shared"), await visitor.sheet.count()],
    [first, 0],
  );
  await chooseName(visitor, "");
  const { mark, name } = senderIn(await sharedDay(visitor));
  assert.deepEqual([mark, name], [senderIn(first).mark, ""]);
});

test("a newcomer sees who sent the day and what to beat, plays after one press, and can open no game of theirs until their own is over", async (context) => {
  const name = "<img src=x>";
  const visitor = await visit(context, {
    before,
    disk: new Uint8Array(),
    hash: dayHash(senderNamed(name), GAMES),
  });
  await visitor.reads(`${name} sent this day`);
  await visitor.reads("Beat 5 ★");
  await visitor.click("Play");
  await visitor.sees("DAILY PUZZLE");
  await visitor.press("Escape");
  await visitor.click("Not now", "TODAY", "Table", "Ladder");
  assert.deepEqual(await rowsOn(visitor), [`1 ${name} 48, 1 hint 1 star`]);
  assert.equal(await visitor.page.locator("img, .game-table button, .words").count(), 0);
  await visitor.click("Open Ladder", "Give up…", "Give up", "Watch theirs");
  await visitor.sees("WORD 1 OF 7");
});

test("practice opens no friend's game while the first try is still under way", async (context) => {
  const visitor = await havingPlayed(context, [{ ...OTHERS[2], isPractice: true }]);
  await (await visitor.open(FILE + gameHash(ANN, GAMES[2]))).reads("Beat 48");
  await visitor.click("Not now", "TODAY", "Statistics", "Table of Ladder", /practice$/);
  assert.deepEqual(await rowsOn(visitor), ["1 Ann 48, 1 hint 1 star"]);
  assert.equal(await visitor.page.locator(".game-table button").count(), 0);
});

test("a player who has finished sees the verdict at once, and by gamepad watches and reviews any row", async (context) => {
  const visitor = await havingPlayed(context, OTHERS, {
    before: (page) => before(page).then(() => withPads(page)),
  });
  await (await visitor.open(FILE + gameHash(BO, GAMES[3]))).reads("You won by 235 against Bo");
  await (await visitor.open(FILE + dayHash(ANN, GAMES))).reads("You won 6 to 5 ★ against Ann");
  assert.deepEqual(await rowsOn(visitor), ["1 You 3 0 1 2 6", "2 Ann 2 0 1 2 5", "3 Bo - - - 2 2"]);
  const pad = new Pad(visitor);
  await pad.choose("Stage", "2 Ann 330 points, 2 hints 0 stars", "Review theirs");
  await visitor.reads(/^Their move/);
  await visitor.click("Done");
  await (await visitor.frames(40)).button(/^1 You/).dblclick();
  await visitor.click("Watch your result");
  await visitor.reads("Your game");
});

test("one's own link makes no friend, the same link adds nothing, and a friend's first result stands", async (context) => {
  const visitor = await havingPlayed(context, GAMES.slice(2));
  const day = await sharedDay(visitor);
  await visitor.click("Open Ladder");
  for (const lines of [day, await shared(visitor, "Share")])
    await (await (await toGame(visitor)).open(FILE + hashIn(lines))).reads("This is your own link");
  assert.deepEqual(await keptBy(visitor), [0]);

  const renamed = { ...ANN, name: "Annie", namedAt: 2000 };
  for (const hash of [dayHash(renamed, GAMES), dayHash(renamed, GAMES), dayHash(ANN, OTHERS)])
    await (
      await visitor.open(FILE + hash)
    ).reads("You are level, 3 ★ each against Annie, in the 2 games you both played");
  await visitor.reads("The first one stands");
  assert.deepEqual(await keptBy(visitor), [4, "Annie"]);
});

test("during play the rival is the nearest friend ahead", async (context) => {
  const { deal } = gamesOn(DAY)[3];
  const blitzOf = (moves) => ({
    ...entryOf(
      deal,
      playChoosing(deal, (valued) => valued.at(-1), moves),
    ),
    day: DAY,
  });
  const visitor = await visit(context, { before });
  await paste(visitor, `${gameHash(ANN, GAMES[3])} ${gameHash(BO, blitzOf(1))}`);
  await visitor.click("Close", "Play Blitz");
  await visitor.finds(visitor.page.locator("#rival").getByText("Bo"));
  await swap(visitor, "Blitz", 4);
  await visitor.finds(visitor.page.locator("#rival").getByText("Ann"));
  assert.equal(await visitor.page.locator("#rival b").last().textContent(), "1,940");
});

test("a paste says what came in, and a link that is damaged, cut, impossible, newer or early stores nothing", async (context) => {
  const visitor = await visit(context, { before });
  const bad = dayHash(BO, OTHERS);
  const chat = [
    `Ann: ${dayHash(ANN, GAMES)} :)`,
    challengeHash(OTHERS[2], OTHERS[2].moves),
    "https://example.org/#normal-42.",
    `${bad.slice(0, 60)}zz${bad.slice(62)}`,
    bad.slice(0, 200),
    dayHash(BO, [...OTHERS.slice(0, 3), { ...OTHERS[3], moves: `0000${OTHERS[3].moves}` }]),
    bad.replace("-v2-", "-v3-"),
    dayHash(BO, [{ ...gamesOn("2027-01-24")[3].deal, day: "2027-01-24", moves: "wl" }]),
  ];
  await paste(visitor, chat.join("\n"));
  await visitor.reads("5 games");
  assert.deepEqual(await visitor.sheet.locator(".rows p").allTextContents(), [
    "Ann Thu 21 Jan: 4 new games",
    "A friend Ladder, 21 Jan 2027: 1 new game",
    "A game to play Swapper Normal, code 42",
    "Not opened It has been altered since it was made.",
    "Not opened It has been cut short. Ask for the whole link again.",
    "Not opened Thu 21 Jan: It is an impossible game. The rules don't allow its move 1.",
    "Not opened It was made by a newer version of Swapper than this page.",
    "Not opened Sun 24 Jan: Its day has not come yet. Check the date on both devices.",
  ]);
  await visitor.click("Open Swapper Normal, code 42");
  await visitor.saves("Normal", { code: 42 });
  await paste(visitor, chat[0].padEnd(1_000_001));
  await visitor.reads("a paste has at most 1,000,000 characters");
  assert.deepEqual(await keptBy(visitor), [5, "Ann"]);
});

test("on an iPhone, a link that has opened in Safari is carried to the app with one key in each", async (context) => {
  const { address } = await host(context);
  const [device, hash] = [{ ...PHONE, ...CLIPBOARD }, dayHash(ANN, GAMES)];
  const safari = await visit(context, {
    address,
    hash,
    device,
    before: (page) => before(page).then(() => asSafari(page)),
  });
  await safari.click("Copy link");
  await safari.reads("Copied. In the app, press MORE, Paste links, and Paste.");
  const copied = await safari.page.evaluate("navigator.clipboard.readText()");
  assert.equal(copied, address + hash);
  const app = await visit(context, { address, before, device });
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), copied);
  await app.click("MORE", "Paste links", "Paste");
  await app.reads("Ann sent this day");
  assert.equal(await app.button("Copy link").count(), 0);
});

test("a friend is renamed for good, in every tab, and is removed with their games only after asking", async (context) => {
  const visitor = await havingPlayed(context, OTHERS);
  await paste(visitor, dayHash(ANN, GAMES) + dayHash(BO, GAMES));
  await visitor.click("See the table", "Friends", "Change Ann");
  await visitor.page.getByRole("textbox").fill("Mum");
  await visitor.click(
    "Keep it",
    "Change Bo",
    "Remove…",
    "Keep them",
    "Change Bo",
    "Remove…",
    "Remove",
    "Back",
  );
  assert.deepEqual(await rowsOn(visitor), ["1 You 3 0 1 2 6", "2 Mum 2 0 1 2 5"]);
  const other = await visitor.newTab(
    FILE + dayHash({ ...ANN, name: "Annie", namedAt: 2000 }, GAMES),
  );
  await other.reads("against Mum");
  await other.click("Friends", "Change Mum");
  await other.page.getByRole("textbox").fill("");
  await other.click("Keep it");
  await visitor.reads("Annie");
  assert.deepEqual(await keptBy(other), [4, "Annie"]);
});

test("friends, their games and the player's mark move with a backup, and two devices become one player", async (context) => {
  const [phone, laptop] = [
    await havingPlayed(context, OTHERS),
    await visit(context, { before: at(`${DAY}T11:00`) }),
  ];
  await chooseName(phone, "Zoë O'Neil 🦊");
  const fromPhone = hashIn(await sharedDay(phone));
  await phone.open(FILE + dayHash(senderNamed("ليلى"), GAMES));
  await chooseName(laptop, "Zoë 李");
  await paste(laptop, fromPhone + dayHash(BO, GAMES));
  assert.deepEqual((await keptBy(await laptop.finds(laptop.sheet))).toSorted(), [
    8,
    "Bo",
    "Zoë O'Neil 🦊",
  ]);

  assert.match(
    await restore(laptop, (await fullBackup(await toGame(phone))).file),
    /4 finished games, 4 challenges and 1 friend\./,
  );
  await restore(phone, (await fullBackup(await toGame(laptop))).file);
  for (const visitor of [phone, laptop]) {
    assert.deepEqual(
      await talliesOf(visitor),
      ["Bo", "ليلى"].map((name) => `${name} This month you won 1, lost 0 In all you won 1, lost 0`),
    );
    const { mark, name } = parseLink(hashIn(await sharedDay(visitor))).sent.sender;
    assert.deepEqual([mark, name], [parseLink(fromPhone).sent.sender.mark, "Zoë 李"]);
  }
  await drop(laptop, backupOf([]), "backup.json");
  await laptop.click("Replace instead…");
  await laptop.reads("8 challenges, 2 friends and your settings");
});

test("the 201st friend is refused, from a link or from a backup, and the others' links still open", async (context) => {
  const friends = [
    ANN,
    ...Array.from({ length: 199 }, (_, at) => senderNamed("Sam", String(at).padStart(8, "0"))),
  ];
  const visitor = await visit(context, { before });
  await restore(visitor, backupOf([], { friends }));
  await (await visitor.open(FILE + dayHash(BO, GAMES))).reads("at most 200 are kept");
  await drop(visitor, backupOf(GAMES, { friends: [BO] }), "backup.json");
  await visitor.click("Restore it");
  await visitor.reads("you would have 201 friends");
  await (await visitor.open(FILE + dayHash(ANN, GAMES))).reads("Ann sent this day");
  assert.equal((await keptBy(visitor)).length, 1 + 200);
});
