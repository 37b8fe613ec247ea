import assert from "node:assert/strict";
import { test } from "node:test";
import { readStages } from "../../tools/assets/stages.ts";
import { Button } from "../../tools/console/console.ts";
import { STUCK_KEY } from "../../tools/lib/grid.ts";
import { payloadOf, Tag, toDisk } from "../support/disk.ts";
import { AREAS, cellCentre } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { chooseStage, openStage, playStage } from "../support/quest.ts";
import { assertHides, assertShows, find, shows, showsDialog } from "../support/reading.ts";
import { gameSection, resumeSection, settingsSection, starsSection } from "../support/records.ts";
import {
  assertSaved,
  checkedCart,
  inGame,
  screenOf,
  TOP_MOVE,
  TWO_MOVES,
} from "../support/situations.ts";
import { Typist } from "../support/typist.ts";

const { X, Z, Right } = Button;
const withStars = (stars, losses, options) =>
  new Player({ disk: toDisk([settingsSection(), starsSection(stars, losses)]), ...options });
const progress = ({ disk }) => [...payloadOf(disk, Tag.QuestStars)];
const nearlyWon = (code, moves = 0) =>
  inGame("Quest", { code, moves, rng: 7, toGo: [0, 0], cells: TWO_MOVES });

test("each stage opens on its name and its goals in words, and is played under its name", () => {
  const names = "CIRCLES SQUARES DIAMONDS TRIANGLES PLUSES CROSSES HEARTS".split(" ");
  const things = {
    32: "STUCK KEYS TO BREAK",
    40: "BATTERIES TO BRING DOWN",
    48: "DEAD PIXELS TO CLEAR",
  };
  readStages().forEach(({ name, goals }, index) => {
    const player = chooseStage(withStars(Array(index).fill(1), 0, { cart: checkedCart() }));
    const words = goals.map(({ what }) => things[what] ?? `${names[what - 1]} TO COLLECT`);
    assertShows(player, name.toUpperCase(), ...words, "START");
    assertShows(player.press(X), name.toUpperCase(), `NO. ${index + 1}`);
  });
});

test("a chapter's first stage explains its idea, and neither a restart nor a new try says it again", () => {
  for (const [stage, words] of [
    [1, "THEY ARE COLLECTED."],
    [11, "TWICE IF IT IS BOLD."],
    [21, "BREAK EACH STUCK KEY"],
    [31, "CLEAR A WAY FOR EACH"],
  ]) {
    const player = chooseStage(withStars(Array(stage - 1).fill(1)));
    assertShows(player, words);
    assertHides(player.press(Z).ready().reboot().ready(), words);
    assertHides(player.endGame().waitForDialog().choose("TRY AGAIN").ready(), words, "START");
    assertHides(chooseStage(withStars(Array(stage).fill(1))), words);
  }
});

test("a stage is won by following its hints, earns stars, and one press leads to the next", () => {
  const player = playStage(openStage(withStars([])));
  assertShows(player, "SPARE MOVES", "NEXT STAGE");
  assert.deepEqual([progress(player)[0] > 0, progress(player)[10]], [true, 1]);
  assertShows(player.press(X).ready(), "TWO REGISTERS");
  assertSaved(player.press(X).ready(), "Quest", { code: 2, moves: 0 });
});

test("the moves left decide the stars, and a worse win keeps the better ones", () => {
  const {
    moves,
    stars: [two, three],
  } = readStages()[0];
  const earned = (spare) => progress(nearlyWon(1, moves - spare).waitForDialog())[0];
  assert.deepEqual([0, two - 1, two, three - 1, three].map(earned), [1, 1, 2, 2, 3]);
  const game = gameSection("Quest", { moves, rng: 7, cells: TWO_MOVES });
  assert.equal(
    progress(
      new Player({
        disk: toDisk([starsSection([3]), game, resumeSection("Quest")]),
      }).waitForDialog(),
    )[0],
    3,
  );
});

test("a loss says what was left, one press deals afresh, and the third opens the next stage", () => {
  const player = openStage(withStars([1]));
  const deals = new Set();
  for (let losses = 1; losses <= 3; losses++) {
    deals.add(player.saved("Quest").cells.join());
    assertShows(player.endGame().waitForDialog(), "STILL TO GO:", "20", "TRY AGAIN");
    assert.deepEqual(progress(player).slice(10), losses < 3 ? [1, losses] : [2, 0]);
    player.press(X).ready();
  }
  const { cells } = player.saved("Quest");
  assert.equal(deals.size, 3);
  assertSaved(player.endGame().waitForDialog().choose("SAME DEAL").ready(), "Quest", {
    code: 2,
    cells,
  });
});

test("the last move that misses the goal loses", () => {
  const player = inGame("Quest", {
    code: 2,
    moves: readStages()[1].moves - 1,
    rng: 7,
    toGo: [20, 20],
    cells: TWO_MOVES,
  });
  player.dragMove(TOP_MOVE).waitFor("OUT OF MOVES");
  assert.ok(find(player, "OUT OF MOVES").centre[1] > AREAS.board[1]);
  assertShows(player.press(X, X).wait(45), "OUT OF MOVES");
  assertShows(player.waitForDialog(), "NOT THIS TIME");
});

test("the panel shows the stars that the soonest win would earn", () => {
  const { moves, stars } = readStages()[0];
  const worth = (spare) => {
    const game = { moves: moves - 1 - spare, toGo: [1, 0], cells: TWO_MOVES };
    const player = inGame("Quest", game);
    const shown = ["★", "★★", "★★★"].filter((row) => shows(player, row)).length;
    assert.equal(progress(player.dragMove(TOP_MOVE).waitForDialog())[0], shown);
    return shown;
  };
  assert.deepEqual([stars[1], stars[1] - 1, stars[0], stars[0] - 1, 0].map(worth), [3, 2, 2, 1, 1]);
});

test("meeting the goal is announced, the spare moves don't drain, and a press hurries them", () => {
  const [patient, hasty] = [0, 1].map(() => nearlyWon(38, 9));
  assertShows(patient, "GOAL MET!", "HURRY");
  assertShows(patient.wait(200), "SPARE", "41");
  hasty.click(cellCentre([0, 0], 16));
  assertHides(hasty, "LET GO");
  for (const player of [patient, hasty]) player.until(() => showsDialog(player));
  assert.ok(hasty.frame < patient.frame / 2.5, `${hasty.frame} frames against ${patient.frame}`);
  assert.deepEqual(hasty.disk, patient.disk);
  assert.equal(screenOf(hasty), screenOf(patient));
});

test("a locked stage can't be played, from the map or by a link", () => {
  assert.ok(
    !withStars([1]).openMenu("Quest").choose("MAP").press(Right, X).ready().hasSaved("Quest"),
  );
  const typist = new Typist({ disk: toDisk([settingsSection()]) }).order("Quest", 5).ready();
  assertShows(typist, "MEMORY", "POWER");
  assertShows(typist.press(Z, Z), "HOME");
});

test("a stuck key can't be swapped, and says so", () => {
  const player = inGame("Quest", {
    code: 22,
    rng: 7,
    toGo: [1, 0],
    cells: TWO_MOVES.with(3, STUCK_KEY).with(10, 1),
  });
  assertShows(player.dragMove(TOP_MOVE), "THAT KEY IS STUCK");
  assertSaved(player.still(), "Quest", { moves: 0 });
});

test("a chapter's last win leads to the map with its part mended, and the last of all to the ending", () => {
  assertShows(nearlyWon(10).waitForDialog().press(X), "MENDED ✓");
  const player = nearlyWon(40).waitFor("IT WORKS AGAIN!");
  assertShows(player.ready().press(X), "POWER", "MENDED ✓");
});
