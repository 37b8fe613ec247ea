import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesOn } from "../../page/games/daily.ts";
import { Random } from "../../tools/lib/random.ts";
import { PHONE } from "../players/web.ts";
import { solutionOn } from "../support/puzzles.ts";
import { at, playBlitz, playLadder, playPuzzle, playStage, setClock, shared } from "./daily.ts";
import { paste } from "./files.ts";
import { chooseName, hashIn, rowsOn, sharedDay, talliesOf, toGame } from "./friends.ts";
import { DESKTOP, FILE, visits } from "./visitor.ts";

const visit = await visits();
const DAYS = ["2027-01-31", "2027-02-01"];
const ladderOn = (day) => gamesOn(day)[2].deal.deal;

async function play(visitor, name, ...how) {
  await (await toGame(visitor)).click(`Play ${name}`);
  await { Puzzle: playPuzzle, Stage: playStage, Ladder: playLadder, Blitz: playBlitz }[name](
    visitor,
    ...how,
  );
  await visitor.finds(visitor.sheet);
}

async function follow(visitor, lines) {
  await (await toGame(visitor)).open(FILE + hashIn(lines));
  await visitor.finds(visitor.sheet);
}

/** All five of each day, with the player's name in place of "You". */
async function tablesOf(visitor, name) {
  const tables = [];
  for (const turn of [["The month before", /^31 January/], [/^1 February/]]) {
    await (await toGame(visitor)).click("TODAY", "Calendar", ...turn, "Table");
    for (const tab of ["Stars", "Puzzle", "Stage", "Ladder", "Blitz"]) {
      await visitor.click(tab);
      const isEmpty = await visitor.sheet.getByText("Nobody has sent").isVisible();
      tables.push(isEmpty ? [] : (await rowsOn(visitor)).map((row) => row.replace("You", name)));
    }
  }
  return tables;
}

test("three browsers play two days and pass their links round in any order, and all end with the same tables", async (context) => {
  const before = at(`${DAYS[0]}T10:00`);
  const group = [];
  for (const [name, device] of [
    ["Ann", DESKTOP],
    ["李小龙", PHONE],
    ["Cy", DESKTOP],
  ]) {
    group.push(await visit(context, { before, device }));
    await chooseName(group.at(-1), name);
  }
  const [ann, lee, cy] = group;
  const chat = [];
  for (const [place, visitor] of group.entries()) {
    await play(visitor, "Puzzle", solutionOn(DAYS[0]));
    await play(visitor, "Ladder", ladderOn(DAYS[0]), ["+++++++", "++++++-", "+h++---"][place]);
    chat.push(await sharedDay(visitor));
    await play(visitor, "Stage");
    await play(visitor, "Blitz", 2 + place);
    chat.push(await sharedDay(visitor));
    // The next to play has a rival.
    if (visitor === ann) await follow(lee, chat.at(-1));
  }

  await chooseName(cy, "Cyril");
  for (const visitor of group)
    await setClock(visitor, `${DAYS[1]}T10:00`).then(() => visitor.frames(70));
  await play(ann, "Ladder", ladderOn(DAYS[1]), "++++---");
  await ann.click("Try again");
  await playLadder(ann, ladderOn(DAYS[1]));
  const practice = await shared(ann, "Share");
  chat.push(await sharedDay(ann));
  await play(lee, "Ladder", ladderOn(DAYS[1]), "+++++++");
  chat.push(await shared(lee, "Share"));
  await play(lee, "Blitz", 1);
  chat.push(await sharedDay(lee));
  for (const visitor of group)
    await setClock(visitor, "2027-02-02T10:00").then(() => visitor.frames(70));
  await (await toGame(cy)).click("TODAY", "Calendar", /^1 February/, "Play Ladder");
  await playLadder(cy, ladderOn(DAYS[1]));
  await cy.click("The day");
  chat.push(await shared(cy, "Share the day"));

  // Each gets all of them, their own too and some twice: the first three one by one, and the rest as one paste.
  const random = new Random(31);
  for (const visitor of group) {
    const pile = [...chat, practice, random.pick(chat), random.pick(chat)];
    const inOrder = Array.from(
      { length: pile.length },
      () => pile.splice(random.below(pile.length), 1)[0],
    );
    for (const lines of inOrder.slice(0, 3)) await follow(visitor, lines);
    await paste(visitor, inOrder.slice(3).join("\nNice one!\n"));
    await visitor.reads("What came in");
  }

  const tables = [
    await tablesOf(ann, "Ann"),
    await tablesOf(lee, "李小龙"),
    await tablesOf(cy, "Cyril"),
  ];
  // A table has the player's result, and not their practice.
  const withoutPractice = (all) =>
    all.map((rows) => rows.filter((row) => !row.includes("(practice)")));
  assert.deepEqual(tables[1], tables[2]);
  assert.deepEqual(tables[0], withoutPractice(tables[1]));
  assert.deepEqual(tables[1][3], [
    "1 Ann 70 3 stars",
    "2 李小龙 60 2 stars",
    "3 Cyril 38, 1 hint 1 star",
  ]);
  assert.deepEqual(tables[1][8].toSorted(), [
    "- Ann 70 (practice) 3 stars",
    "1 Cyril 70 (late) 3 stars",
    "1 李小龙 70 3 stars",
    "3 Ann 40 1 star",
  ]);
  assert.deepEqual(
    tables[1].map((rows) => rows.length),
    [3, 3, 3, 3, 3, 3, 0, 0, 4, 1],
  );
  assert.deepEqual(await talliesOf(ann), [
    "Cyril This month you won 0, lost 0 In all you won 1, lost 0",
    "李小龙 This month you won 0, lost 1 In all you won 1, lost 1",
  ]);
  assert.deepEqual(await talliesOf(lee), [
    "Ann This month you won 1, lost 0 In all you won 1, lost 1",
    "Cyril This month you won 0, lost 0 In all you won 1, lost 0",
  ]);
});
