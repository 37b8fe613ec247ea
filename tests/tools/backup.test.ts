import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromText, toFittingText, toText } from "../../page/storage/full-backup.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { NAMES, senderNamed } from "../support/links.ts";

const TEXT = readFileSync(inRoot("tests/fixtures/backup-1.json"), "utf8");
const changed = (change) => {
  const backup = JSON.parse(TEXT);
  change(backup);
  return JSON.stringify(backup);
};

test("a backup is read whole, however it has been saved or forwarded", () => {
  const clean = fromText(TEXT);
  assert.deepEqual(JSON.parse(toText(clean)), {
    ...JSON.parse(TEXT),
    version: 4,
    challenges: [],
    friends: [],
  });
  const asSaved = (bytes) => new TextDecoder().decode(bytes);
  for (const text of [
    `\ufeff${JSON.stringify(JSON.parse(TEXT), null, "\t").replaceAll("\n", "\r\n")}\r\n`,
    asSaved(Buffer.from(`\ufeff${TEXT}`, "utf16le")),
    asSaved(Buffer.from(TEXT, "utf16le").swap16()),
    `Here is my backup:\n\`\`\`json\n${TEXT}\n\`\`\`\nSent from my phone`,
    TEXT.replace(/.{70}/g, "> $&\n"),
    TEXT.replace(/"(.*?)"/g, "“$1”"),
    changed((backup) => (backup.note = backup.journal[0].mood = "from a later release")),
  ])
    assert.deepEqual(fromText(text), clean, text.slice(0, 40));
});

test("one that is broken is refused with its cause", () => {
  for (const [text, cause] of [
    [" \n", /empty/],
    ['{"name":"swapper"}', /not a Swapper backup/],
    [TEXT.slice(0, TEXT.length >> 1), /cut short/],
    [changed((backup) => (backup.version = 5)), /newer version/],
    [changed((backup) => delete backup.version), /version can't be read/],
    [changed((backup) => (backup.disk = "?")), /at disk/],
    [changed((backup) => (backup.journal[3].tag = 99)), /at journal.3.tag/],
    [changed((backup) => (backup.journal[3].level = 99)), /at journal.3/],
    [changed((backup) => (backup.journal[0].day = "2026-02-30")), /at journal.0.day/],
    [changed((backup) => (backup.journal[0].outcome = 5)), /at journal.0/],
    [changed((backup) => (backup.sideGames[0].moves = "zz")), /at sideGames.0/],
    [
      changed(
        (backup) =>
          (backup.challenges = [{ ...backup.sideGames[0], moves: "zz", at: 1, isWaiting: true }]),
      ),
      /at challenges.0/,
    ],
  ])
    assert.match(fromText(text), cause);
});

test("names of any script come through whole, however the backup has been forwarded", () => {
  const friends = NAMES.map((name) => ({ ...senderNamed(name), nickname: { name, namedAt: 1 } }));
  const backup = {
    ...fromText(TEXT),
    friends,
    me: { ...senderNamed(NAMES[1]), since: 1, otherMarks: [] },
  };
  const text = toText(backup);
  assert.doesNotMatch(text, /[^!-~]|[<>*'_]|\\/);
  for (const sent of [
    text,
    JSON.stringify(JSON.parse(text), null, 2),
    text.replace(/.{70}/g, "> $&\r\n"),
    text.replace(/"(.*?)"/g, "“$1”"),
  ])
    assert.deepEqual(fromText(sent), backup);
});

test("a backup always fits its limit: it sheds the oldest games received, and only then the player's own", () => {
  const { journal, ...rest } = fromText(TEXT);
  const challenges = journal.map(({ tag, level, deal, variant, moves, at }) => ({
    tag,
    level,
    deal,
    variant,
    moves,
    at,
    isWaiting: false,
  }));
  const backup = { ...rest, journal, challenges };
  const { length } = toText(backup);
  assert.deepEqual(toFittingText(backup, length), { text: toText(backup), leftOut: 0 });
  const counts = new Set();
  for (let most = length - 1; most > 2000; most -= 97) {
    const { text, leftOut } = toFittingText(backup, most);
    const kept = fromText(text);
    assert.ok(text.length <= most && text.length > most - 500, String(most));
    assert.deepEqual(
      [...kept.challenges, ...kept.journal],
      [...challenges, ...journal].slice(leftOut),
    );
    counts.add(leftOut > challenges.length);
  }
  assert.equal(counts.size, 2);
});
