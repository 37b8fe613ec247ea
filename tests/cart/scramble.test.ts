import assert from "node:assert/strict";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { Random } from "../../tools/lib/random.ts";
import { letters } from "../support/disks.ts";
import { AREAS, guessSlot, KEYS, rackTile } from "../support/places.ts";
import { assertShows, region } from "../support/reading.ts";
import { savedScores } from "../support/records.ts";
import { assertSaved, inGame, newGame, screenOf } from "../support/situations.ts";
import {
  GUARD_FRAMES,
  guessWord,
  marathonWords,
  padSpelling,
  playWord,
  rackOf,
  targetOf,
  tilesFor,
} from "../support/words.ts";

const { X, Z, Left, Right, Up, Down } = Button;
const FRUITS = ["APPLE", "BANANA", "GRAPE", "ORANGE", "STRAWBERRY"];
const onGrape = () => inGame("Classic", { word: 2, rack: letters("EPRAG") });

function onWord(word) {
  const round = marathonWords(1).indexOf(targetOf(word).word);
  return inGame("Marathon", { word: round, right: round, rack: letters(word).sort() });
}

test("Classic, by pad alone: a welcome, five fruits, and GAME OVER with 50", () => {
  const player = newGame("Classic", 6);
  assertShows(player, "WELCOME!");
  player.press(X).ready();
  FRUITS.forEach((word, index) => {
    player.press(...padSpelling(word, rackOf(player.saved("Classic"))));
    assertShows(player.wait(GUARD_FRAMES).press(X), "RIGHT! WELL DONE.", `SCORE ${index + 1}0`);
    player.wait(GUARD_FRAMES).press(X).ready();
  });
  assertShows(player, "NEW BEST!", "FINAL SCORE", "5 OF 5");
  assert.equal(savedScores(player.disk, "Classic")[0].score, 50);
});

test("a code shuffles by the written rule", () => {
  const random = new Random(6);
  const rack = [..."APPLE"];
  for (let place = 4; place > 0; place--) {
    const other = random.below(place + 1);
    [rack[place], rack[other]] = [rack[other], rack[place]];
  }
  assert.equal(rackOf(newGame("Classic", 6).saved("Classic")), rack.join(""));
});

test("Marathon, by pointer alone, deals in the code's order until the third miss", () => {
  const player = newGame("Marathon", 99).press(X).ready();
  marathonWords(99)
    .slice(0, 40)
    .forEach((word, round) => {
      assert.equal(targetOf(rackOf(player.saved("Marathon"))).word, word);
      playWord(player, "Marathon", ![3, 20, 39].includes(round));
    });
  assertShows(player, "NEW BEST!", "37 OF 40");
  assert.equal(savedScores(player.disk, "Marathon")[0].score, 370);
});

test("a wrong guess shows the word, and is saved with the next one dealt", () => {
  const player = onGrape();
  guessWord(player, "Classic", "EPRAG");
  assertShows(player, "GRAPE", "NO POINTS", "SCORE 0");
  assertSaved(player, "Classic", { word: 3, score: 0, placed: 0 });
});

test("a word takes a click for each letter and one for GUESS: the verdict goes by itself", () => {
  const player = onWord("MEDICAL");
  guessWord(player, "Marathon", "MEDICAL");
  assertShows(player.wait(100), "RIGHT! WELL DONE.");
  assertShows(player.waitFor("MIX"), "WORTH 10", "MIX");
});

test("any real word of the same letters is right", () => {
  const grape = onGrape();
  guessWord(grape, "Classic", "PAGER");
  assertSaved(grape, "Classic", { score: 10 });
  for (const word of ["MEDICAL", "DECIMAL", "STAINED", "INSTEAD"]) {
    const player = onWord(word);
    guessWord(player, "Marathon", word);
    assertSaved(player, "Marathon", { score: 10 });
  }
});

test("GUESS does nothing until every tile is placed, and then ignores 20 frames", () => {
  const player = onGrape()
    .click(KEYS.guess)
    .click(rackTile(0, 5))
    .ready()
    .click(KEYS.guess)
    .press(Up);
  for (let taps = 0; taps < 4 + 10; taps++) player.press(X);
  assertSaved(player, "Classic", { word: 2, placed: 5 });
  assertSaved(player.press(X), "Classic", { word: 3 });
});

test("the cursor wraps past used tiles, and Z or a click takes a letter back", () => {
  const player = onGrape().press(X, Left, X, X);
  assert.deepEqual(player.saved("Classic").guess.slice(0, 3), [0, 4, 1]);
  assertSaved(player.press(Z), "Classic", { placed: 2 });
  player.click(guessSlot(0, 5));
  assert.deepEqual(player.saved("Classic").guess.slice(0, 2), [4, 0]);
});

test("HINT and MIX work by pad, and a resumed word is as it was", () => {
  const player = onGrape().press(X, Down, Left, X);
  assertSaved(player, "Classic", { hints: 1, placed: 1, rng: 1 });
  player.press(Right, X).ready();
  assert.notEqual(rackOf(player.saved("Classic")), "EPRAG");
  assertSaved(player, "Classic", { rng: 1 });
  assertShows(player, "WORTH 8");
  assert.equal(screenOf(player.reboot().ready().press(Down)), screenOf(player));
});

test("tiles glide when picked, taken back and mixed", () => {
  const player = onGrape();
  for (const act of [() => player.press(X), () => player.press(Z), () => player.click(KEYS.mix)]) {
    act();
    assert.ok(
      new Set(Array.from({ length: 20 }, () => region(player.wait(1), AREAS.tiles))).size > 3,
    );
  }
});

test("a hint keeps every right letter, tells one more, and costs 2", () => {
  const spelled = (player) => {
    const { guess, placed, rack } = player.saved("Classic");
    return String.fromCharCode(...guess.slice(0, placed).map((tile) => rack[tile]));
  };
  for (const [before, after, locked] of [
    ["GR", "GRA", 3],
    ["GE", "GR", 2],
    ["GAR", "GRA", 2],
    ["EPAR", "GPA", 1],
    ["PAGER", "PAGER", 5],
  ]) {
    const player = onGrape();
    for (const tile of tilesFor(before, "EPRAG")) player.click(rackTile(tile, 5));
    assert.equal(spelled(player.click(KEYS.hint)), after);
    assertSaved(player, "Classic", { hints: locked, hintsTaken: 1 });
    assertShows(player.reboot(), "WORTH 8");
  }
});

test("PASS is a miss, by click or by pad, and in Marathon a miss says that a life is gone", () => {
  assertShows(onWord("MEDICAL").click(KEYS.pass), "A LIFE IS GONE: 2 LEFT");
  assertSaved(onGrape().press(Down, Right, Right, X), "Classic", { word: 3, score: 0 });
});

test("the racks that once offended are dealt otherwise", () => {
  assert.notEqual(rackOf(newGame("Marathon", 3009).saved("Marathon")), "NIGR");
  const player = newGame("Marathon", 1377).press(X).ready();
  playWord(player, "Marathon");
  assert.doesNotMatch(rackOf(player.saved("Marathon")), /WOG/);
});

test("words right and streaks go on past 255", () => {
  const rack = letters(marathonWords(1)[299]).sort();
  const player = inGame("Marathon", {
    word: 299,
    right: 299,
    score: 2990,
    streak: 255,
    bestStreak: 255,
    rack,
  });
  playWord(player, "Marathon");
  assertShows(player.reboot().ready().endGame().waitForDialog(), "300 OF 300", "256");
  const table = player.endGame().waitForDialog().reboot().press(Z, Z).choose("HIGH SCORES");
  assertShows(table, "WORDS RIGHT: 300");
});
