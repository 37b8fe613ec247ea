// The journal's database, with no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openDB } from "idb";
import { DAILIES } from "../../page/games/kinds/table.ts";
import { addDays, numberOfDay } from "../../page/games/days.ts";
import { entryOf } from "../../page/storage/filing.ts";
import { summaryOf } from "../../page/storage/totals.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { newDatabase } from "../support/journal.ts";

const [, STAGE, LADDER] = DAILIES;
const ladder = (begunAt, at, score, day = "2026-12-25") => ({
  ...LADDER.dealOn(day),
  ...{ day, isLate: false, begunAt, at, zone: 0, score, outcome: 0, turns: 7 },
});
const counts = ({ games, best, practice }) => ({ games, best, practice });
const summary = async (database) => counts(summaryOf(await database.totals(), LADDER));

test("the first try that was begun is the only game in the totals, in whatever order the tries come", async () => {
  const tries = [ladder(1, 9, 0), ladder(2, 3, 70), ladder(4, 5, 70)];
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    const database = await newDatabase();
    for (const at of order) await database.fileEntries([tries[at]]);
    assert.deepEqual(await summary(database), { games: 1, best: 0, practice: 2 }, order);
    const rows = (await database.find("at")).map(entryOf);
    assert.deepEqual(
      rows.map(({ score, isPractice }) => [score, isPractice]),
      [
        [0, undefined],
        [70, true],
        [70, true],
      ],
    );
  }
});

test("a restore writes only what is new, and reads no entry that it has", async (context) => {
  const database = await newDatabase();
  const entries = Array.from({ length: 300 }, (_, at) =>
    ladder(at, at, 10, addDays("2026-01-01", at)),
  );
  await database.fileEntries(entries.slice(5));
  const spies = ["put", "get", "getAll", "getAllKeys"].map((name) =>
    context.mock.method(IDBObjectStore.prototype, name),
  );
  const calls = () => spies.map(({ mock }) => [mock.callCount(), mock.resetCalls()][0]);
  // Besides the entries, there are the totals.
  assert.deepEqual([await database.fileEntries(entries), calls()], [5, [5 + 1, 1, 0, 1]]);
  assert.deepEqual([await database.fileEntries(entries), calls()], [0, [0, 0, 0, 1]]);
});

test("a challenge is kept once, and waits until it has been seen on any device", async () => {
  const challenge = { ...LADDER.dealOn("2026-12-25"), moves: "wi", at: 5, isWaiting: true };
  const [other, seen] = [
    { ...challenge, moves: "wiwi" },
    { ...challenge, at: 9, isWaiting: false },
  ];
  for (const order of [
    [challenge, seen],
    [seen, challenge],
  ]) {
    const database = await newDatabase();
    assert.equal(await database.fileChallenges([other, order[0]]), 2);
    assert.equal(await database.fileChallenges([order[1]]), 0);
    assert.deepEqual(await database.challenges(), [{ ...seen, at: 5 }, other]);
    assert.deepEqual(await database.challenges("waiting"), [other]);
  }
});

test("a connection that has closed with no event is opened again, to read and to write", async () => {
  const database = await newDatabase();
  const close = async () => (await database.opened).close();
  await close();
  await database.fileEntries([ladder(1, 2, 30)]);
  await close();
  assert.equal((await summary(database)).best, 30);
});

test("a journal of version 1 has its practice set apart, and its rivals kept", async () => {
  const { games, totals } = JSON.parse(
    readFileSync(inRoot("tests/fixtures/journal-1.json"), "utf8"),
  );
  const first = games.find(({ kind }) => kind[0] === "Ladder");
  const at = first.at + 1;
  const entry = { ...first.entry, at, isPractice: true, rival: first.entry.moves };
  const replay = {
    ...first,
    id: first.id.replace(/@.*/, `@${at}`),
    kind: ["Ladder", at],
    at,
    entry,
  };
  const database = await newDatabase(async () => {
    const upgrade = (old) => {
      const store = old.createObjectStore("games", { keyPath: "id" });
      for (const index of ["id", "kind", "at", "day"]) store.createIndex(index, index);
      for (const game of [...games, replay]) store.add(game);
      old.createObjectStore("totals").add(totals, "all");
    };
    (await openDB("swapper-journal", 1, { upgrade })).close();
  });
  const now = await database.totals();
  for (const [name, counted] of Object.entries(totals.kinds))
    assert.deepEqual(counts(summaryOf(now, { name })), {
      ...counted,
      practice: Number(name === "Ladder"),
    });
  assert.deepEqual(Object.keys(now.kept), Object.keys(totals.kept));
  assert.deepEqual(
    (await database.challenges()).map(({ moves, isWaiting }) => [moves, isWaiting]),
    [[entry.rival, false]],
  );
});

test("a day has one result of each game, whether the calendar dealt it or a page with none", async () => {
  const day = "2027-01-05";
  const stage = (deal, begunAt, outcome) => ({
    ...ladder(begunAt, begunAt + 1, 900, day),
    ...deal,
    outcome,
  });
  const tries = [
    stage(STAGE.datedOn(day), 1, 1),
    stage(STAGE.dealOn(day), 5, 3),
    ladder(3, 4, 70, day),
  ];
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    const database = await newDatabase();
    for (const at of order) await database.fileEntries([tries[at]]);
    const totals = await database.totals();
    assert.deepEqual(summaryOf(totals, STAGE).stars, [0, 1, 0, 0], order);
    assert.deepEqual(totals.stars, { [numberOfDay(day)]: 1 + 3 }, order);
  }
});
