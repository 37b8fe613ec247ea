import assert from "node:assert/strict";
import { test } from "node:test";
import { readPalettes } from "../../tools/assets/art.ts";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { HEADER, payloadOf, Tag, toDisk } from "../support/disk.ts";
import { fullTables, largestGames, restingCells } from "../support/disks.ts";
import { AREAS, cellSizeOf, MIDDLE, TITLE_BAR } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { assertHides, assertShows, region } from "../support/reading.ts";
import { resumeSection, scoresSection, settingsSection } from "../support/records.ts";
import {
  assertSaved,
  atHome,
  inGame,
  onTwoMoves,
  screenOf,
  TOP_MOVE,
} from "../support/situations.ts";

const { X, Z, Left, Down } = Button;
const firstGame = () => new Player().openMenu("Normal").enterCode(7).ready();
const move = (player) => player.dragMove(movesOf(player.grid("Normal")).at(-1)).still();

test("the first game teaches select, swap, hint and CLEAR, once", () => {
  const player = firstGame();
  assertShows(player, "PICK A PIECE WITH");
  assertShows(player.press(X), "PUSH OR DRAG IT ONTO");
  assertShows(move(player.press(X)), "STUCK? FOR A HINT,");
  assertShows(player.press(Z).still(), "TO SAVE AND LEAVE,");
  assertHides(move(player), "SKIP TIPS");
  assertHides(player.clear().choose("NEW GAME", "REPLACE IT").ready(), "SKIP TIPS");
});

test("its prompts can be skipped, for no hint's price, and then never come back", () => {
  for (const skip of [(player) => player.press(Z, Z), (player) => player.clickOn("SKIP TIPS")]) {
    const player = skip(firstGame());
    assertHides(player, "SKIP TIPS", "LET GO");
    assertSaved(player, "Normal", { flags: 0 });
    assertHides(player.reboot().ready(), "SKIP TIPS");
  }
});

test("the prompts outlast a restart, give way to a message, and stop the clock", () => {
  assertShows(firstGame().reboot().ready(), "PICK A PIECE WITH");
  assertShows(move(firstGame()).clear().press(X).ready(), "STUCK? FOR A HINT,");
  const refused = firstGame().press(X, Down).wait(14);
  assertShows(refused, "INVALID MOVE");
  assertShows(refused.still(), "PICK A PIECE WITH");
  const blitz = new Player().openMenu("Blitz").enterCode(7).waitFor("SKIP TIPS");
  const { frames } = blitz.clear().saved("Blitz");
  assert.ok(frames >= 5399 && blitz.press(X).wait(600).clear().saved("Blitz").frames >= frames - 1);
});

test("in both views, no prompt covers a piece or takes a drag", () => {
  for (const [ti89, size, cells] of [
    [0, 16, AREAS.board],
    [1, 12, AREAS.lcdBoard],
  ]) {
    for (let code = 1; code <= 4; code++) {
      const start = (taught) => {
        const settings = settingsSection({ ti89 });
        settings.payload[6] = taught;
        return new Player({ disk: toDisk([settings]) }).openMenu("Normal").enterCode(code).ready();
      };
      assert.equal(region(start(0).still(), cells), region(start(1).still(), cells));
      for (const each of movesOf(start(0).grid("Normal")))
        assertSaved(start(0).ready().dragMove(each, size), "Normal", { moves: 1 });
    }
  }
});

test("the prompt that asks for a hint says what it costs", () => {
  const costs = { Normal: "COST: 4 POINTS", Timed: "COST: 5% TIME", Endless: "IT IS FREE." };
  for (const [mode, cost] of Object.entries(costs)) {
    const player = new Player().openMenu(mode).enterCode(7).ready().ready();
    assertShows(player.dragMove(movesOf(player.grid(mode))[0], cellSizeOf(mode)).still(), cost);
  }
});

test("each special is taught when it first stands on a board, once for all modes, and play goes on", () => {
  const cells = restingCells(5, 10)
    .map((kind, at) => kind + ({ 0: 8, 50: 16 }[at] ?? 0))
    .with(99, 24);
  const player = inGame("Blitz", { frames: 5400, cells }, { specialsTaught: 0b0100 }).press(X);
  assertShows(player.ready(), "A BOMB!");
  assertHides(player.wait(400), "A BOMB!");
  assert.ok(player.saved("Blitz").frames < 5400 - 360);
  const again = player.reboot().ready().press(X).ready();
  assertShows(again, "A PRISM!");
  assertHides(again.reboot().ready().press(X).ready(), "A BOMB!", "A BEAM!", "A PRISM!");
  assert.equal(payloadOf(again.disk, Tag.Settings)[15], 0b1110);
});

test("settings that end before the idle hint, or before the specials, read those as 0", () => {
  for (const length of [14, 15]) {
    const { tag, payload } = settingsSection();
    const player = new Player({ disk: toDisk([{ tag, payload: payload.subarray(0, length) }]) });
    player.choose("SETTINGS", "SOUND");
    assert.deepEqual([...payloadOf(player.disk, Tag.Settings).subarray(14)], [0, 0]);
  }
});

test("Endless's idle hint waits for the prompts, and can be turned off", () => {
  const staysStill = (player) => {
    const { count } = player.still().drawing;
    return player.wait(1000).drawing.count === count;
  };
  const endless = (player) => player.openMenu("Endless").enterCode(8);
  assert.ok(staysStill(endless(new Player())) && !staysStill(endless(atHome())));
  assert.ok(staysStill(endless(atHome().choose("SETTINGS", "IDLE HINT").reboot())));
});

test("after 20 idle seconds the computer plays a demo, which any input ends, and which writes nothing", () => {
  const disk = toDisk([...fullTables(), ...largestGames()]);
  for (const input of [
    (p) => p.press(X),
    (p) => p.click(MIDDLE),
    (p) => p.point(TITLE_BAR, false),
  ]) {
    const player = new Player({ disk }).wait(1190);
    const home = screenOf(player);
    const score = region(player.wait(40), AREAS.score);
    assertShows(player, "DEMO");
    assert.notEqual(region(player.wait(1500), AREAS.score), score);
    assert.equal(screenOf(input(player)), home);
    assert.equal(player.diskWrites, 0);
  }
});

test("settings are saved: each palette comes back at the next start", () => {
  const player = atHome().choose("SETTINGS").press(Down, Down, Down);
  for (const palette of [1, 2, 3, 0])
    assert.deepEqual(player.press(X).reboot().palette, readPalettes()[palette]);
  assert.deepEqual(player.press(Left).palette, readPalettes()[3]);
});

test("erasing data asks first, and then leaves nothing", () => {
  const player = new Player({ disk: toDisk([...fullTables(), ...largestGames()]) })
    .choose("SETTINGS")
    .choose("ERASE DATA", "KEEP MY DATA");
  assert.equal(player.diskWrites, 0);
  assert.deepEqual([...player.choose("ERASE DATA", "ERASE IT ALL").disk], HEADER);
  assertHides(player.press(Z), "SAVED");
});

test("animation speed changes how long a move takes, and not how it ends", () => {
  const runs = [1, 0, 2].map((speed) => {
    const player = onTwoMoves({}, "Normal", { speed }).dragMove(TOP_MOVE);
    return { frames: player.settle("Normal"), game: player.saved("Normal") };
  });
  assert.ok(runs[0].frames < runs[1].frames && runs[1].frames < runs[2].frames);
  assert.deepEqual([runs[0].game, runs[2].game], [runs[1].game, runs[1].game]);
});

test("nothing flashes more than three times a second, and with reduced flashing nothing does", () => {
  const changes = (reduced, act, area) => {
    const player = act(onTwoMoves({ meter: 7000 }, "Timed", { reduced }).press(X).ready());
    const looks = Array.from({ length: 55 }, () => region(player.wait(1), area));
    return looks.filter((look, at) => at > 0 && look !== looks[at - 1]).length;
  };
  for (const [act, area] of [
    [(player) => player.press(X), AREAS.firstCursorCell],
    [(player) => player, AREAS.panelHead],
  ]) {
    const count = changes(0, act, area);
    assert.ok(count >= 2 && count <= 5, `${count} changes`);
    assert.equal(changes(1, act, area), 0);
  }
  for (const reduced of [0, 1])
    assert.equal(
      changes(reduced, (player) => player.press(Z), AREAS.boardTop),
      0,
    );
});

test("high scores open on the last mode played, or else on a table that has a score", () => {
  const table = (mode) => scoresSection(mode, [{ score: 50, detail: 1, initials: "ABC" }]);
  const opened = (...sections) => new Player({ disk: toDisk(sections) }).choose("HIGH SCORES");
  const both = [table("Timed"), table("Classic")];
  assertShows(opened(...both, resumeSection("Classic")), "SCRAMBLE CLASSIC");
  assertShows(opened(...both, resumeSection("Quest")), "SWAPPER TIMED");
  assertShows(opened(table("Timed"), resumeSection("Marathon")), "SWAPPER TIMED");
  assertShows(opened(resumeSection("Blitz")), "JEWELS BLITZ");
});

test("CLEAR is labelled PAUSE only while a clock runs", () => {
  const label = (player) => region(player, AREAS.clearKey);
  const paused = onTwoMoves({}, "Timed");
  assert.equal(label(paused), label(onTwoMoves()));
  assertShows(paused.press(X), "PAUSE");
  assertHides(onTwoMoves({ meter: 100 }, "Timed").press(X).waitFor("TIME UP"), "PAUSE");
});
