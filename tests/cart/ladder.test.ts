import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { toDisk } from "../support/disk.ts";
import { LARGEST } from "../support/disks.ts";
import { KEYS } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { assertHides, assertShows } from "../support/reading.ts";
import { diskWith, savedScores, scoresSection, settingsSection } from "../support/records.ts";
import { assertSaved, atHome, inGame } from "../support/situations.ts";
import { Typist } from "../support/typist.ts";
import { guessWord, ladderWords, marathonWords, rackOf, targetOf } from "../support/words.ts";

const LADDER_BIT = 0x8000;
const TABLE = [{ score: 20, detail: 2, initials: "ABC" }];

const start = (player, code) =>
  player.choose("SCRAMBLE", "LADDER").enterCode(code).press(Button.X).ready();
const wordOn = (player) => targetOf(rackOf(player.saved("Marathon"))).word;
const pass = (player) => player.ready().click(KEYS.pass).ready().press(Button.X).ready();

test("a code deals seven words of 4 to 10 letters, and seven misses don't end it sooner", () => {
  for (const code of [1, 261225, 999999]) {
    const player = start(atHome(), code);
    const words = [];
    while (player.hasSaved("Marathon")) {
      words.push(wordOn(player));
      pass(player);
    }
    assert.deepEqual(words, ladderWords(code));
    const marathon = marathonWords(code).slice(0, 100);
    assert.ok(words.every((word) => !marathon.includes(word)));
  }
  assert.deepEqual(ladderWords(261225), [
    "HOLE",
    "DRIFT",
    "POLICE",
    "MUNDANE",
    "NATIONAL",
    "UNCERTAIN",
    "EXPERIMENT",
  ]);
});

test("it scores as Scramble does, outlasts a power cut, and stays out of Marathon's table", () => {
  const disk = toDisk([settingsSection(), scoresSection("Marathon", TABLE)]);
  let player = start(new Player({ disk }), 42);
  player.click(KEYS.hint);
  for (const [index, word] of ladderWords(42).entries()) {
    assertShows(player, "SCRAMBLE LADDER", `WORD ${index + 1} OF 7`);
    assertSaved(player, "Marathon", { word: LADDER_BIT + index });
    guessWord(player, "Marathon", word);
    assertHides(player, "NEW BEST");
    player = index < 6 ? player.reboot().ready() : player.waitForDialog();
  }
  assertShows(player, "WELL CLIMBED!", "68", "7 OF 7", "CODE");
  assertHides(player, "GAME OVER", "RANK", "NOT LISTED");
  assert.deepEqual(savedScores(player.disk, "Marathon"), TABLE);
  assertSaved(player.choose("PLAY AGAIN"), "Marathon", { word: LADDER_BIT });
});

test("a saved Ladder is not the Marathon of its code, and is not replaced unasked", () => {
  const typist = pass(start(new Typist({ disk: toDisk([settingsSection()]) }), 42));
  assertShows(typist.order("Marathon", 42).ready(), "KEEP MY GAME");
  assertSaved(typist.choose("REPLACE IT"), "Marathon", { code: 42, word: 0 });
});

test("it has a menu of its own, which starts one, and is never called a Marathon", () => {
  const player = atHome().choose("SCRAMBLE", "LADDER", "NEW GAME", "START").ready();
  assertShows(player, "WORD 1 OF 7");
  assertShows(player.reboot().clear(), "SCRAMBLE LADDER", "CONTINUE");
  for (const row of ["NEW GAME", "END GAME"]) {
    const asked = player.reboot().clear().choose(row);
    assertShows(asked, "SCRAMBLE LADDER");
    assertHides(asked, "MARATHON", "STANDS");
  }
  const marathon = player.clear().press(Button.Z).choose("MARATHON");
  assertHides(marathon, "CONTINUE", "SAVED");
  assertShows(marathon.choose("NEW GAME"), "SCRAMBLE LADDER", "KEEP MY GAME");
  assertShows(player.reboot().endGame().waitForDialog(), "END OF THE LADDER");
});

test("a Marathon that a Ladder replaces is asked about, and listed", () => {
  const player = inGame("Marathon", { ...LARGEST.Marathon, score: 380 }).clear();
  assertHides(player.press(Button.Z).choose("LADDER"), "CONTINUE");
  assertShows(player.choose("NEW GAME"), "SCRAMBLE MARATHON", "STANDS");
  assertSaved(player.choose("REPLACE IT"), "Marathon", { word: LADDER_BIT });
  assert.equal(savedScores(player.disk, "Marathon")[0].score, 380);
});

test("a Ladder past its seventh word is damage", () => {
  const disk = diskWith("Marathon", { word: LADDER_BIT + 7, right: 7 });
  assertShows(new Player({ disk }).ready(), "DAMAGED");
});
