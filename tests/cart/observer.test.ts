import assert from "node:assert/strict";
import { test } from "node:test";
import { readStages } from "../../tools/assets/stages.ts";
import { Button } from "../../tools/console/console.ts";
import { movesOf, swapsOf } from "../../tools/lib/grid.ts";
import { Random } from "../../tools/lib/random.ts";
import { Tag, toDisk } from "../support/disk.ts";
import { letters, restingCells } from "../support/disks.ts";
import { mash } from "../support/episodes.ts";
import { follow, look } from "../support/observed.ts";
import { KEYS } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { shows } from "../support/reading.ts";
import {
  diskWith,
  hasLevels,
  MODES,
  savedScores,
  settingsSection,
  starsSection,
} from "../support/records.ts";
import { sceneNamed, SCENES, stage } from "../support/scenes.ts";
import {
  atHome,
  BOTTOM_MOVE,
  CORNERS,
  inGame,
  onTwoMoves,
  TOP_MOVE,
  TWO_MOVES,
} from "../support/situations.ts";
import { playTurn, startGame } from "../support/turns.ts";
import { Typist } from "../support/typist.ts";

const { X, Z, Down, Right } = Button;
const scene = (name) => stage(sceneNamed(name));
const textsOf = (parts) => parts.map(({ text }) => text);
const movesIn = (events) => events.flatMap(({ move }) => move ?? []);

test("it reads a menu: its title, its rows, the highlight and the keys", () => {
  const { parts, buttons, keys } = look(atHome().press(Down, Down)).read();
  assert.deepEqual(textsOf(parts), ["HOME", "MATCH THREE ON A BIGGER BOARD"]);
  assert.deepEqual(buttons.slice(1, 3), [
    { texts: ["SWAPPER", "▶"], role: "Plain", isHighlighted: false, area: [16, 69, 126, 12] },
    { texts: ["JEWELS", "▶"], role: "Plain", isHighlighted: true, area: [16, 81, 126, 12] },
  ]);
  assert.deepEqual([buttons.length, keys.map(({ action }) => action)], [7, ["OPEN", "", ""]]);
});

test("it names each kind of screen", () => {
  const names = {
    home: "Home",
    family: "Menu",
    "mode-menu": "ModeMenu",
    "puzzle-grid": "Levels",
    "quest-map": "Levels",
    replace: "Dialog",
    scores: "Pages",
    code: "Code",
    initials: "Initials",
    duel: "Board",
    marathon: "Word",
    demo: "Demo",
    "quest-ending": "Ending",
  };
  for (const [name, kind] of Object.entries(names))
    assert.equal(look(scene(name)).screen, kind, name);
});

test("the words that it reads are on the screen, and looking disturbs nothing", () => {
  // A message stands in the title's place, and the points over a piece may stand over others.
  const covered = [
    "SWAPPER",
    "JEWELS",
    "NORMAL",
    "TIMED",
    "ENDLESS",
    "BLITZ",
    "PUZZLES",
    "THE",
    ...readStages().flatMap(({ name }) => name.toUpperCase().split(" ")),
    "YOUR",
    "TURN",
    "LEVEL",
    "BONUS",
  ];
  for (const each of SCENES) {
    const player = stage(each);
    const before = player.memory.slice();
    const observer = look(player);
    const { parts, buttons } = observer.read();
    const words = [...textsOf(parts), ...buttons.flatMap((button) => button.texts)]
      .join(" ")
      .replace(/\[.*?]/g, " ")
      .match(/[A-Z]{3,}/g);
    const unseen = [...new Set(words)].filter((word) => !shows(player, word));
    assert.deepEqual(
      unseen.filter((word) => observer.screen !== "Board" || !covered.includes(word)),
      [],
      each.name,
    );
    assert.deepEqual(player.memory, before);
  }
});

test("it gives icons and symbols by name", () => {
  assert.match(
    textsOf(look(scene("help-blitz-2")).read().parts).join(),
    /\[Circle Bomb]BOMB.*3×3/s,
  );
  assert.deepEqual(look(scene("puzzle-grid")).read().buttons[0].texts, ["1", "★"]);
});

test("it sees a board, its grounds, the cursor and the clock", () => {
  const cells = TWO_MOVES.with(8, 2 + 8)
    .with(9, 24)
    .with(10, 32);
  const { level, board } = look(
    inGame("Quest", { code: 11, toGo: [1, 0], cells, dead: [0, 2] }).press(Right, X),
  ).game;
  assert.deepEqual(
    [level, board.cursor, board.isSelected, board.clock],
    [11, [4, 3], true, undefined],
  );
  assert.deepEqual(
    [board.rows[0][1], ...board.rows[1].slice(0, 3)],
    [
      { kind: "Circle", deadPixels: 2 },
      { kind: "Square", special: "Bomb", deadPixels: 0 },
      { special: "Prism", deadPixels: 0 },
      { thing: "StuckKey", deadPixels: 0 },
    ],
  );
  const blitz = inGame("Blitz", { frames: 2700, cells: restingCells(5, 10) });
  assert.deepEqual(look(blitz).game.board.clock, { reading: 30000, isPaused: true });
  assert.equal(look(scene("demo")).game, undefined);
});

test("it sees a rack, and what could be typed", () => {
  const typist = new Typist({ disk: diskWith("Classic", { word: 2, rack: letters("EPRAG") }) });
  const observer = look(typist.type("GR"));
  assert.equal(observer.letters, "AEP");
  assert.deepEqual(observer.game.rack.tiles.slice(1, 3), [
    { letter: "P" },
    { letter: "R", place: 1 },
  ]);
  assert.deepEqual([observer.game.rack.guess, observer.showsVerdict], ["GR", false]);
  assert.equal(look(typist.type("APE\n")).showsVerdict, true);
  assert.deepEqual(
    ["code", "initials", "home"].map((name) => look(scene(name)).letters.length),
    [0, 26, 0],
  );
});

test("it hears each accepted move and each result, but no swap that slides back and no demo", () => {
  const player = onTwoMoves({ code: 42 });
  const events = follow(player);
  player
    .dragMove(swapsOf(player.grid("Normal"))[70])
    .still()
    .press(Z)
    .dragMove(TOP_MOVE)
    .still();
  player.endGame().waitForDialog();
  assert.deepEqual(movesIn(events), [
    { act: "Hint" },
    { act: "Swap", from: [2, 0], to: [3, 0] },
    { act: "Resign", isInMove: false },
  ]);
  assert.deepEqual(events.at(-1), {
    milestone: "Ended",
    game: {
      ...{ tag: Tag.Normal, level: 0, deal: 42, variant: 0 },
      ...{ score: 98, isOver: true, outcome: 0, turns: 1, pieces: 64, right: 0 },
    },
  });
  const idle = atHome();
  const heard = follow(idle);
  assert.deepEqual([look(idle.wait(1800)).screen, heard], ["Demo", []]);
});

/** Plays a game well, badly and through restarts, and returns what was heard of it. */
function record(mode, seed) {
  const disk = toDisk([
    settingsSection(),
    ...(mode === "Quest" ? [starsSection(Array(39).fill(1))] : []),
  ]);
  const random = new Random(seed);
  let player = new Player({ disk });
  const events = follow(player);
  startGame(player, mode, hasLevels(mode) ? 3 + seed * 9 : seed);
  for (let turn = 0; turn < 25 && player.hasSaved(mode); turn++) {
    const whim = random.below(6);
    if (whim === 0) {
      player = player.reboot();
      follow(player, events);
      if (mode === "Blitz") player.press(X);
      player.ready();
    } else if (whim === 1) player.press(Z).ready();
    else if (whim === 2 && look(player).screen === "Word") player.click(KEYS.mix);
    else playTurn(player, mode, random);
  }
  if (mode === "Blitz" && seed % 2) player.until(() => !player.hasSaved(mode), 6000);
  else if (player.hasSaved(mode)) player.endGame().waitForDialog();
  return { player, events };
}

for (const mode of MODES.filter((each) => each !== "Timed")) {
  test(`${mode}: the moves that it heard play back to the same result`, () => {
    for (let seed = 1; seed <= 3; seed++) {
      const { player, events } = record(mode, seed);
      const start = events.find(({ milestone }) => milestone === "Started").game;
      const { game } = events.find(({ milestone }) => milestone === "Ended");
      const moves = movesIn(events);
      assert.ok(moves.length > 1);
      const replay = look(atHome()).replay(start, moves);
      assert.deepEqual([replay.game, replay.refusedAt], [{ ...game, deal: start.deal }, undefined]);
      for (const { score } of savedScores(player.disk, mode)) assert.equal(score, game.score);
    }
  });
}

test("Blitz plays back alike when its time runs out in mid-move, under random input", () => {
  let inMove = 0;
  for (let seed = 1; seed <= 6; seed++) {
    const player = atHome();
    const events = follow(player);
    startGame(player, "Blitz", seed).drawing.paints = false;
    const random = new Random(seed);
    while (player.hasSaved("Blitz")) {
      const moves = movesOf(player.grid("Blitz"));
      if (moves.length > 0) player.dragMove(random.pick(moves), 13);
      player.wait(1 + random.below(30));
    }
    const { game } = events.find(({ milestone }) => milestone === "Ended");
    const moves = movesIn(events);
    inMove += Number(moves.at(-1).isInMove);
    const replay = look(mash(player, seed, 20)).replay(game, moves);
    assert.deepEqual([replay.game, replay.refusedAt], [game, undefined]);
  }
  assert.ok(inMove > 0);
});

test("a replay stops at the first move that the rules refuse, and needs a game that exists", () => {
  const observer = look(atHome());
  const start = { tag: Tag.Normal, level: 0, deal: 7, variant: 0 };
  const grid = startGame(atHome(), "Normal", 7).grid("Normal");
  const swap = ([from, to]) => ({ act: "Swap", from, to });
  const [good] = movesOf(grid);
  const bad = swapsOf(grid).find((each) => !movesOf(grid).some((move) => `${move}` === `${each}`));
  assert.equal(observer.replay(start, [swap(good)]).refusedAt, undefined);
  for (const move of [
    swap(bad),
    swap([
      [7, 0],
      [8, 0],
    ]),
    swap([
      [0, -1],
      [0, 0],
    ]),
    swap([
      [0, 0],
      [2, 0],
    ]),
    { act: "Undo" },
    { act: "Guess" },
    { act: "TimeUp", isInMove: false },
  ])
    assert.equal(
      observer.replay(start, [{ act: "Hint" }, move]).refusedAt,
      1,
      JSON.stringify(move),
    );
  assert.equal(
    observer.replay(start, [{ act: "Resign", isInMove: false }, swap(good)]).refusedAt,
    1,
  );
  for (const other of [{ tag: Tag.Timed }, { tag: 9 }, { deal: 0 }, { tag: Tag.Quest, level: 41 }])
    assert.equal(observer.replay({ ...start, ...other }, []), undefined);
});

test("in mid-move it knows the score that the move and the waiting swaps will come to", () => {
  const overlapping = [
    [1, 0],
    [1, 1],
  ];
  for (const second of [BOTTOM_MOVE, overlapping]) {
    const player = onTwoMoves({ cells: CORNERS }).dragMove(TOP_MOVE).dragMove(second);
    const observer = look(player);
    assert.ok(!observer.game.board.isAtRest);
    assert.equal(observer.settledGame.score, player.still().saved("Normal").score);
  }
  assert.equal(look(atHome()).settledGame, undefined);
});
