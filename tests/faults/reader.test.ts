import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { Random } from "../../tools/lib/random.ts";
import { HEADER, readDisk, Tag, toDisk } from "../support/disk.ts";
import { fullTables, largestGames, MAX_SCORE } from "../support/disks.ts";
import { fullDisk, mash } from "../support/episodes.ts";
import { Player } from "../support/player.ts";
import { showsDialog } from "../support/reading.ts";
import { MODES, resumeSection, savedGame, settingsSection } from "../support/records.ts";
import { checkedCart } from "../support/situations.ts";
import { rackOf } from "../support/words.ts";
import { sized } from "./support.ts";

const { X, Up } = Button;
const FULL = fullDisk();
/** Quick runs try every seventh case, which walks through all eight bits. */
const STRIDE = sized(7, 1);

/** Starts, and changes a setting: the write that follows shows what the cart has kept. */
function startAndWrite(disk) {
  const player = new Player({ disk, cart: checkedCart() });
  const warned = showsDialog(player);
  player.drawing.paints = false;
  if (warned) player.press(X);
  // The last row but one of the home screen opens the settings.
  player.press(Up, Up, X, X);
  const kept = readDisk(player.disk).sections.filter(({ tag }) => tag !== Tag.Settings);
  return { warned, kept: player.diskWrites > 0 ? kept : "not written" };
}

function expected(disk) {
  if (disk.every((byte) => byte === 0)) return { warned: false, kept: [] };
  if (HEADER.some((byte, at) => disk[at] !== byte)) return { warned: true, kept: "not written" };
  const { sections, damaged } = readDisk(disk);
  return {
    warned: damaged,
    kept: sections.filter(({ tag }) => tag !== Tag.Settings).sort((a, b) => a.tag - b.tag),
  };
}

test("a flipped bit loses only what the format says", () => {
  for (let bit = 0; bit < FULL.length * 8; bit += STRIDE) {
    const disk = FULL.slice();
    disk[bit >> 3] ^= 1 << (bit & 7);
    assert.deepEqual(startAndWrite(disk), expected(disk), `bit ${bit}`);
  }
});

test("a disk cut short, padded or not, keeps every whole section", () => {
  for (let length = 0; length < FULL.length; length += STRIDE) {
    for (const padding of [[], [0, 0, 0]]) {
      const disk = Uint8Array.from([...FULL.subarray(0, length), ...padding]);
      assert.deepEqual(startAndWrite(disk), expected(disk), `${length} bytes`);
    }
  }
});

/** The ranges of docs/save-format.md, for the modes whose every field has a plain one. */
function inRange(mode, game) {
  const common = game.code >= 1 && game.code <= 999999 && game.rng !== 0 && game.score <= MAX_SCORE;
  const cells = game.cells?.every((piece) => piece >= 1 && piece <= 7);
  if (mode === "Normal" || mode === "Timed")
    return common && cells && game.level >= 1 && game.meter <= 60000;
  if (mode === "Endless") return common && cells;
  if (mode === "Duel")
    return (
      common &&
      cells &&
      game.rival <= MAX_SCORE &&
      game.option < 13 &&
      (game.option & 7) < 5 &&
      game.turns < 30
    );
  if (mode !== "Classic") return undefined;
  const word = ["APPLE", "BANANA", "GRAPE", "ORANGE", "STRAWBERRY"][game.word] ?? "";
  const guess = game.guess.slice(0, game.placed);
  return (
    common &&
    [...rackOf(game)].sort().join() === [...word].sort().join() &&
    game.hintsTaken <= 10 &&
    game.hints <= game.placed &&
    game.placed <= word.length &&
    new Set(guess.filter((tile) => tile < word.length)).size === game.placed
  );
}

test("a random payload under a good CRC is dropped with a warning, or loads and can be played", () => {
  const random = new Random(1);
  const sections = [...fullTables(), ...largestGames(), settingsSection()];
  const outcomes = new Set();
  const verdicts = new Set();
  for (let round = 0; round < sized(400, 20_000); round++) {
    const { tag, payload: original } = random.pick(sections);
    const isNoise = random.below(4) === 0;
    const payload = isNoise
      ? Buffer.alloc(random.below(256)).map(() => random.below(256))
      : Buffer.from(original);
    for (let changes = isNoise ? 0 : 1 + random.below(3); changes > 0; changes--) {
      payload[random.below(payload.length)] = random.below(random.pick([8, 256]));
    }
    const others = sections.filter(
      (section) => section.tag !== tag && (section.tag < 16 || !isNoise),
    );
    const disk = toDisk([{ tag, payload }, ...others]);
    const { warned, kept } = startAndWrite(disk);
    const label = `round ${round}, tag ${tag}: ${payload.toString("hex")}`;
    assert.deepEqual(
      kept.filter((each) => each.tag !== tag),
      expected(toDisk(others)).kept,
      label,
    );
    if (tag !== Tag.Settings)
      assert.equal(
        kept.some((each) => each.tag === tag),
        !warned,
        label,
      );
    outcomes.add(warned);
    const mode = MODES.find((each) => Tag[each] === tag);
    if (!mode) continue;
    const isGood = isNoise ? undefined : inRange(mode, savedGame(disk, mode));
    if (isGood !== undefined) {
      assert.equal(!warned, isGood, label);
      verdicts.add(isGood);
    }
    if (warned) continue;
    const player = new Player({
      disk: toDisk([{ tag, payload }, resumeSection(mode)]),
      cart: checkedCart(),
    });
    player.drawing.paints = false;
    assert.doesNotThrow(() => mash(player, round + 1, 200), label);
  }
  assert.deepEqual([outcomes.size, verdicts.size], [2, 2]);
});
