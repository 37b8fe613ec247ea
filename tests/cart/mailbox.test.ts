import assert from "node:assert/strict";
import { test } from "node:test";
import { Order as PageOrder } from "../../build/generated/facts.ts";
import { post } from "../../page/engine/mailbox.ts";
import { Button } from "../../tools/console/console.ts";
import { Tag, toDisk } from "../support/disk.ts";
import { LARGEST, largestGames, letters } from "../support/disks.ts";
import { AREAS, MIDDLE } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { assertHides, assertShows, region, shows } from "../support/reading.ts";
import {
  diskWith,
  MODES,
  resumeSection,
  savedScores,
  settingsSection,
} from "../support/records.ts";
import { SCENES, stage } from "../support/scenes.ts";
import {
  assertSaved,
  atHome,
  checkedCart,
  screenOf,
  TOP_MOVE,
  TWO_MOVES,
} from "../support/situations.ts";
import { Order, Typist } from "../support/typist.ts";

const { X } = Button;
const home = (...sections) => new Typist({ disk: toDisk([settingsSection(), ...sections]) });
const inside = (mode, game) => new Typist({ disk: diskWith(mode, game) });
const BOARD = { code: 42, score: 100, meter: 30000, cells: TWO_MOVES };

test("the page posts its messages where the cart reads them", () => {
  const player = atHome();
  const message = { order: PageOrder.Play, argument: Tag.Blitz, number: 261225 };
  post(new DataView(player.memory.buffer), message, { hasKeyboard: true, typingButtons: 0 });
  assertSaved(player.ready(), "Blitz", { code: 261225 });
  assert.deepEqual(PageOrder, { NoPage: 0, ...Order });
});

test("a whole Classic is typed at a character a frame, with or without Enter after a verdict", () => {
  const typist = home().order("Classic", 6).press(X);
  assertShows(typist, "TYPE THE WORD, OR PICK TILES");
  typist.type("APPLE\n\nBANANA\nGRAPP\bPE\nORANGE\n\nSTRAWBERRY\n\n").waitForDialog();
  assertShows(typist.choose("SIGN YOUR SCORE"), "TYPE YOUR INITIALS, OR PICK THEM.");
  assert.deepEqual(savedScores(typist.type("ZRQ\bX\n").disk, "Classic"), [
    { score: 50, detail: 5, initials: "ZRX" },
  ]);
});

test("a letter that isn't there, and Enter too soon, are refused visibly", () => {
  const typist = inside("Classic", { word: 2, rack: letters("EPRAG") }).type("GG");
  assertShows(typist, "THERE IS NO G TO PICK");
  assertShows(typist.type("Q"), "THERE IS NO Q TO PICK");
  assertShows(typist.type("\n"), "PLACE EVERY TILE FIRST");
  assertSaved(typist, "Classic", { word: 2, placed: 1 });
});

test("a code is typed, and Escape saves and leaves in one press", () => {
  const typist = home().openMenu("Normal").choose("FROM CODE").type("42A7\b6\n").ready();
  assertSaved(typist, "Normal", { code: 426 });
  assertShows(typist.type("\x1b"), "SAVED", "CONTINUE");
});

test("a pause hides the board and stops the clock, and leaves a game with no clock alone", () => {
  const typist = inside("Timed", BOARD).press(X).dragMove(TOP_MOVE).send({ order: Order.Pause });
  const { disk } = typist;
  assert.match(region(typist.wait(600), AREAS.boardTop), /^[0\n]+$/);
  assert.equal(typist.disk, disk);
  typist.press(X).settle("Timed");
  assertSaved(typist, "Timed", { score: 104 });
  assertHides(inside("Normal", BOARD).send({ order: Order.Pause }), "PAUSED");
});

test("an ordered game never replaces a saved one unasked, and its own saved game goes on", () => {
  const typist = inside("Normal", BOARD).order("Normal", 261225);
  assertSaved(typist.ready().choose("KEEP MY GAME"), "Normal", { code: 42 });
  assertShows(typist.order("Normal", 42), "SWAPPER NORMAL", "100");
  typist.order("Normal", 261225).ready().choose("REPLACE IT").ready();
  assertSaved(typist, "Normal", { code: 261225, score: 0 });
});

test("every mode can be ordered from every screen, and no other mode's game is lost", () => {
  SCENES.filter(({ name }) => !name.startsWith("disk-")).forEach((scene, index) => {
    const before = stage(scene, {}, { cart: checkedCart() });
    const typist = new Typist({ cart: checkedCart(), memory: before.memory, disk: before.disk });
    const mode = MODES[index % MODES.length];
    const code = mode === "Quest" ? 1 : 7;
    typist.order(mode, code).until(() => !shows(typist, "HURRY"));
    typist.ready();
    if (shows(typist, "REPLACE IT")) typist.choose("REPLACE IT");
    if (mode === "Duel") typist.choose("CPU, EASY");
    if (shows(typist, "CIRCLES TO COLLECT")) typist.choose("START");
    assertSaved(typist.ready(), mode, { code });
    // A game that is already decided is played out to its end.
    const isDecided = shows(before, "HURRY");
    for (const other of MODES.filter((each) => before.hasSaved(each)))
      assert.ok(typist.hasSaved(other) || (isDecided && other === "Quest"), scene.name);
  });
});

test("Scramble's welcomes speak of typing only where it works", () => {
  for (const mode of ["Classic", "Marathon"]) {
    assertShows(new Typist().order(mode, 7), "TYPE THE WORD AND PRESS");
    assertHides(new Player().openMenu(mode).enterCode(7), "TYPE THE WORD AND PRESS");
  }
});

test("a pause outlasts the letting go of a finger or of Z, which also buys no hint", () => {
  const holds = [(typist) => typist.point(MIDDLE, true), (typist) => (typist.pads[0] = Button.Z)];
  for (const mode of ["Timed", "Normal"]) {
    for (const hold of holds) {
      const disk = diskWith(mode, { score: 100, meter: 30000, cells: TWO_MOVES });
      const typist = new Typist({ disk }).press(Button.X, Button.X).ready();
      hold(typist);
      typist.wait(5).send({ order: Order.Pause }).pads[0] = 0;
      typist.point(MIDDLE, false).wait(5);
      assert.equal(shows(typist, "PAUSED"), mode === "Timed");
      assertSaved(typist, mode, { score: 100, flags: 0 });
    }
  }
});

test("a saved game that is ordered is the one that the next start opens", () => {
  const disk = toDisk([...largestGames(), resumeSection("Normal")]);
  const typist = new Typist({ disk }).order("Endless", LARGEST.Endless.code).ready();
  assertShows(typist.reboot(), "JEWELS ENDLESS");
});

test("while X or Z is a letter, its key on screen names the other way to press it", () => {
  const typist = inside("Classic", LARGEST.Classic).ready();
  const plain = screenOf(typist);
  for (const buttons of [Button.X, Button.Z, Button.X | Button.Z]) {
    Object.assign(typist, { typingButtons: buttons }).wait(1);
    assert.deepEqual(
      [shows(typist, "SPC"), shows(typist, "BKSP")],
      [Button.X, Button.Z].map((button) => (buttons & button) !== 0),
    );
  }
  assert.equal(screenOf(Object.assign(typist, { typingButtons: 0 }).wait(1)), plain);
});
