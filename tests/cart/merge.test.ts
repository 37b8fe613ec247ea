import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gainsOf } from "../../page/features/backup/gains.ts";
import { idOf } from "../../page/games/entry.ts";
import { clock } from "../../page/host/clock.ts";
import { merged } from "../../page/storage/merge.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { Random } from "../../tools/lib/random.ts";
import { Device } from "../support/devices.ts";
import { payloadOf, readDisk, Tag, toDisk } from "../support/disk.ts";
import { fullTables, largestGames } from "../support/disks.ts";
import { look } from "../support/observed.ts";
import { Player } from "../support/player.ts";
import {
  MODES,
  savedGame,
  savedScores,
  scoresSection,
  settingsSection,
  starsSection,
} from "../support/records.ts";
import { deal } from "../support/side-games.ts";
import { atHome } from "../support/situations.ts";

let now = Date.parse("2026-12-25T10:00Z");
clock.date = () => (now += 1000);

const HOME = atHome();
const STAGE = deal.Quest(13, 261225);
const onDisk = (disk) => ({ disk, ownGames: [], sideGames: [] });
const mergeOf = (mine, theirs) =>
  merged(onDisk(mine), onDisk(theirs), { reader: look(HOME), finishes: [], answers: {} });
const both = (mine, theirs) => mergeOf(toDisk(mine), toDisk(theirs)).disk;
const grades = (...bytes) => ({
  tag: Tag.Progress,
  payload: Buffer.from([...bytes, ...Array(15 - bytes.length).fill(0)]),
});
const tallies = (...counts) => ({
  tag: Tag.DuelCounters,
  payload: Buffer.from(Uint16Array.from(counts).buffer),
});
const rows = (...all) => all.map(([score, initials, detail = 1]) => ({ score, detail, initials }));

test("the best stars, grades and tallies of both are kept, with this device's settings and any unknown section", () => {
  const unknown = { tag: 99, payload: Buffer.from([1, 2, 3]) };
  const mine = [
    settingsSection({ palette: 1 }),
    starsSection([3, 0, 1], 2),
    grades(0b0111),
    tallies(4, 0, 1, 1, 0, 0),
  ];
  const theirs = [
    settingsSection({ palette: 3 }),
    starsSection([1, 2, 1, 0], 1),
    grades(0b1001, 2),
    tallies(2, 300, 1, 0, 0, 7),
    unknown,
  ];
  const disk = both(mine, theirs);
  for (const { tag, payload } of [
    mine[0],
    starsSection([3, 2, 1, 0], 1),
    grades(0b1011, 2),
    tallies(4, 300, 1, 1, 0, 7),
    unknown,
  ])
    assert.deepEqual(payloadOf(disk, tag), payload, `tag ${tag}`);
  assert.deepEqual(gainsOf(look(HOME), onDisk(toDisk(mine)), onDisk(disk)), [
    "2 puzzle grades",
    "2 stars",
    "1 open stage",
    "307 Duel results",
  ]);
});

test("the five best scores are kept with no doubles, but equal scores of different games are no doubles", () => {
  const NONE = "\0\0\0";
  for (const [mine, theirs, best] of [
    [
      rows([9, "AAA"], [5, "AAA"], [1, "AAA"]),
      rows([9, "AAA"], [8, "BBB", 300], [7, "BBB"], [6, "BBB"]),
      rows([9, "AAA"], [8, "BBB", 300], [7, "BBB"], [6, "BBB"], [5, "AAA"]),
    ],
    [
      rows([50, "AAA"], [50, "AAA"]),
      rows([50, "BBB"], [50, "AAA"]),
      rows([50, "BBB"], [50, "AAA"], [50, "AAA"]),
    ],
    [rows([50, NONE], [20, NONE]), rows([50, "BBB"]), rows([50, "BBB"], [20, "---"])],
  ])
    for (const [a, b] of [
      [mine, theirs],
      [theirs, mine],
    ])
      assert.deepEqual(
        savedScores(both([scoresSection("Classic", a)], [scoresSection("Classic", b)]), "Classic"),
        best,
      );
});

test("a real disk, and the fullest one, come through whole onto an empty device and onto themselves", () => {
  const byTag = (disk) => readDisk(disk).sections.toSorted((a, b) => a.tag - b.tag);
  const real = ["format-1.disk", "format-1-quest.disk"].map((name) =>
    readFileSync(inRoot("tests/fixtures", name)),
  );
  for (const disk of [...real, toDisk([...fullTables(), ...largestGames()])])
    for (const [mine, theirs] of [
      [new Uint8Array(), disk],
      [disk, disk],
      [disk, new Uint8Array()],
    ]) {
      const result = mergeOf(mine, theirs);
      assert.deepEqual([byTag(result.disk), result.clashes], [byTag(disk), []]);
    }
});

test("a game that is carried to and fro is at its latest on both devices, until it is finished on one", async () => {
  const random = new Random(1);
  for (const [play, movesOn] of [
    [
      (device, ...more) => device.playOwn("Normal", 5, ...more),
      ({ saved }) => savedGame(saved.disk, "Normal")?.moves,
    ],
    [
      (device, ...more) => device.playStage(STAGE, ...more),
      ({ saved }) => saved.sideGames[0] && saved.sideGames[0].moves.length / 2,
    ],
  ]) {
    const [phone, laptop] = [await Device.make(), await Device.make()];
    await play(phone, 2, random);
    await laptop.restore(phone);
    await play(laptop, 8, random);
    assert.deepEqual([await laptop.restore(phone), await phone.restore(laptop)], [[], []]);
    assert.deepEqual([phone, laptop].map(movesOn), [10, 10]);
    await play(laptop, 1, random, true);
    await laptop.restore(phone);
    await phone.restore(laptop);
    assert.deepEqual([phone, laptop].map(movesOn), [undefined, undefined]);
  }
});

test("two games that want one slot are a clash, even on one code, and an untouched puzzle gives way", async () => {
  const random = new Random(1);
  const [phone, laptop] = [await Device.make(), await Device.make()];
  for (const [device, turns] of [
    [phone, 1],
    [laptop, 3],
  ]) {
    await device.playOwn("Normal", 5 + turns, turns, random);
    await device.playOwn("Endless", 5, turns, random);
    await device.playOwn("Puzzles", 40 + turns, turns - 1, random);
    await device.playStage(STAGE, turns, random);
  }
  const clashes = await phone.restore(laptop, ({ theirs }) => theirs.tag === Tag.Normal);
  assert.deepEqual(
    clashes.map(({ mine, theirs }) => [mine.tag, mine.turns, theirs.turns]),
    [Tag.Normal, Tag.Endless, Tag.Quest].map((tag) => [tag, 1, 3]),
  );
  const saved = (mode) => savedGame(phone.saved.disk, mode);
  assert.deepEqual(
    [saved("Normal").code, saved("Endless").moves, saved("Puzzles").code],
    [8, 1, 43],
  );
});

/** Read by the tests' own reader of the format. */
async function winningsOf(device) {
  const { disk } = device.saved;
  const gradesIn = (tag, length) =>
    Array.from(
      { length },
      (_, at) => ((payloadOf(disk, tag)?.[at >> 2] ?? 0) >> (2 * (at % 4))) & 3,
    );
  return {
    grades: [
      ...gradesIn(Tag.QuestStars, 40),
      payloadOf(disk, Tag.QuestStars)?.[10] ?? 0,
      ...gradesIn(Tag.Progress, 60),
    ],
    scores: MODES.map((mode) => savedScores(disk, mode).map(({ score }) => score)),
    entries: (await device.entries()).map(idOf),
    totals: await device.database.totals(),
  };
}

const gamesOf = ({ saved }) => [
  MODES.map((mode) => savedGame(saved.disk, mode)),
  [saved.ownGames, saved.sideGames].map((games) =>
    games.map((game) => JSON.stringify(game)).sort(),
  ),
];

function playAtRandom(device, random) {
  const [turns, ends] = [1 + random.below(3), random.below(2) === 0];
  const mode = random.pick(["Normal", "Marathon", "Puzzles", "Puzzles", "Quest", "Stage"]);
  if (mode === "Stage") return device.playStage(STAGE, turns, random, ends);
  if (mode === "Quest") return device.playOwn(mode, 1, 8 * turns, random);
  return device.playOwn(mode, 1 + random.below(12), turns, random, ends);
}

async function restoreLosingNothing(device, other, random) {
  const before = [await winningsOf(device), await winningsOf(other)];
  await device.restore(other, () => random.below(2) === 0);
  const [after, saved] = [await winningsOf(device), device.saved];
  for (const { grades, scores, entries } of before) {
    assert.ok(grades.every((grade, at) => after.grades[at] >= grade));
    assert.ok(
      scores.every((table, mode) =>
        table.every((score, rank) => after.scores[mode][rank] >= score),
      ),
    );
    assert.ok(entries.every((id) => after.entries.includes(id)));
  }
  await device.restore(other);
  assert.deepEqual([await winningsOf(device), device.saved], [after, saved], "a second restore");
  assert.notEqual(look(new Player({ disk: saved.disk }).wait(1)).screen, "Dialog");
}

test("whatever is played and restored on two or three devices, nothing is lost and the order doesn't matter", async () => {
  const seen = { stars: 0, withoutClash: 0 };
  for (let seed = 1; seed <= 10; seed++) {
    const random = new Random(seed);
    const devices = [];
    while (devices.length < 2 + (seed % 2)) devices.push(await Device.make());
    for (let step = 0; step < 14; step++) {
      const [device, other] = [random.pick(devices), random.pick(devices)];
      if (step % 2 && device !== other) await restoreLosingNothing(device, other, random);
      else await playAtRandom(device, random);
    }
    const outcomes = [];
    let clashes = 0;
    for (let first = 0; first < devices.length; first++)
      for (const order of [devices, devices.toReversed()]) {
        const fresh = await Device.make();
        for (const device of [...order.slice(first), ...order.slice(0, first)])
          clashes += (await fresh.restore(device)).length;
        outcomes.push([await winningsOf(fresh), gamesOf(fresh)]);
      }
    // Which game wins a clash is the player's choice.
    for (const [winnings, games] of outcomes) {
      assert.deepEqual(winnings, outcomes[0][0], `seed ${seed}`);
      if (clashes === 0) assert.deepEqual(games, outcomes[0][1], `seed ${seed}`);
    }
    seen.stars += outcomes[0][0].grades[0];
    seen.withoutClash += Number(clashes === 0);
  }
  assert.ok(seen.stars > 0 && seen.withoutClash >= 3, JSON.stringify(seen));
});
