import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseLink, linksIn } from "../../page/games/links.ts";
import { fingerprintOf } from "../../page/games/sent.ts";
import { movesToText } from "../../page/games/moves-text.ts";
import { inSteps, playBack } from "../../page/games/playback.ts";
import { Recorder } from "../../page/storage/recorder.ts";
import { ownGames, sideGames } from "../../page/storage/under-way.ts";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { Random } from "../../tools/lib/random.ts";
import { challengeHash, gameHash, senderNamed } from "../support/links.ts";
import { look } from "../support/observed.ts";
import { Player } from "../support/player.ts";
import { assertShows } from "../support/reading.ts";
import { savedScores } from "../support/records.ts";
import { deal, OWN_DISK, playSideGame, SideGame, watching } from "../support/side-games.ts";
import { atHome, newGame, pick } from "../support/situations.ts";
import { playTurn, startGame } from "../support/turns.ts";

const RESULT = { score: 0, outcome: 0, turns: 0 };
const STARTS = {
  Blitz: (seed) => deal.Blitz(seed * 1001),
  Ladder: (seed) => deal.Ladder(seed * 1001),
  Quest: (seed) => deal.Quest(seed * 5, seed * 0x1fffffff),
  Puzzles: (seed) => deal.Puzzles(seed * 7),
  Puzzle: (seed) => deal.Puzzle(270103 + seed),
};
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

const rules = () => look(atHome());
const games = new Map();
function played(kind, seed) {
  const key = `${kind} ${seed}`;
  if (!games.has(key)) games.set(key, playSideGame(STARTS[kind](seed), seed));
  return games.get(key);
}

for (const kind of Object.keys(STARTS)) {
  test(`${kind}: with hints, queued swaps, pauses, undos and reloads, a link plays back to the same result`, () => {
    for (const seed of SEEDS) {
      const { entry, player, mode } = played(kind, seed);
      assert.ok(entry.moves, `seed ${seed} kept no moves`);
      const { deal: start, sent } = parseLink(gameHash(senderNamed(""), entry));
      const [{ moves }] = sent.games;
      assert.deepEqual(start, STARTS[kind](seed));
      const { game, track } = playBack(rules(), start, moves);
      assert.deepEqual(pick(game, RESULT), pick(entry, RESULT));
      assert.equal(track.at(-1)[1], entry.score);
      if (kind === "Blitz") assert.equal(savedScores(player.disk, mode)[0].score, game.score);
      if (kind === "Ladder")
        assert.deepEqual(
          [entry.words.length, entry.words.reduce((a, b) => a + b)],
          [7, game.score],
        );
    }
  });

  test(`${kind}: watched at any speed of animation, it comes to the same result, and saves nothing`, () => {
    for (const seed of SEEDS.slice(0, 3)) {
      const { entry } = played(kind, seed);
      const { player, viewer, seen } = watching(
        entry,
        playBack(rules(), entry, entry.moves).moves,
        { speed: seed - 1 },
      );
      const writes = player.wait(1).diskWrites;
      player.drawing.paints = false;
      player.until(() => viewer.made.value === viewer.moves.length, 30_000);
      player.wait(2000);
      assert.deepEqual(seen(), { ...pick(entry, RESULT), isOver: true });
      assert.equal(player.diskWrites, writes);
      assert.match(look(player).screen, /Board|Word/);
    }
  });

  test(`${kind}: a jump, a step on and a step back each show the game as those moves leave it`, () => {
    const { entry } = played(kind, 8);
    const { moves, steps } = playBack(rules(), entry, entry.moves);
    const { player, viewer, seen } = watching(entry, moves);
    const assertAt = (made) => {
      player.wait(1200);
      assert.deepEqual(
        [viewer.made.value, pick(seen(), RESULT)],
        [made, pick(steps[made], RESULT)],
      );
    };
    const middle = moves.length >> 1;
    for (const [act, made] of [
      [() => viewer.jumpTo(middle), middle],
      [() => viewer.step(), middle + 1],
      [() => viewer.jumpTo(middle - 1), middle - 1],
      [() => (viewer.step(), player.wait(2), viewer.step()), middle + 1],
      [() => viewer.jumpTo(moves.length), moves.length],
      [() => viewer.jumpTo(0), 0],
    ]) {
      act();
      assertAt(made);
    }
  });
}

test("a Blitz's line stays level until each move, and then rises", () => {
  assert.deepEqual(
    inSteps([
      [0, 0],
      [1, 20],
      [89, 50],
    ]).join(" "),
    "0,0 1,0 1,20 89,20 89,50",
  );
});

test("those games hold every kind of move", () => {
  const entries = Object.keys(STARTS).flatMap((kind) =>
    SEEDS.map((seed) => played(kind, seed).entry),
  );
  const moves = entries.flatMap((entry) => playBack(rules(), entry, entry.moves).moves);
  assert.deepEqual(
    [...new Set(moves.map(({ act, isInMove }) => act + (isInMove ? " in a move" : "")))].sort(),
    [
      "Guess",
      "Hint",
      "Pass",
      "Pick",
      "StartOver",
      "Swap",
      "TakeBack",
      "TimeUp",
      "TimeUp in a move",
      "Undo",
    ],
  );
});

test("a side game is dealt as the cart's own menus deal it, and a locked stage opens on its board", () => {
  assert.deepEqual(
    new SideGame(deal.Blitz(261225)).player.grid("Blitz"),
    newGame("Blitz", 261225).grid("Blitz"),
  );
  const player = atHome();
  player.disk = look(player).writer.open(player.memory, OWN_DISK, deal.Quest(23), 0).disk;
  assertShows(player.wait(1), "NO. 23", "WORTH");
  assert.equal(look(player).screen, "Board");
});

test("a game that is given up ends as it stands, and can be played back and watched", () => {
  for (const start of Object.values(STARTS).map((startOf) => startOf(2))) {
    const game = new SideGame(start);
    if (game.mode !== "Puzzles") playTurn(game.player, game.mode, new Random(1));
    let entry;
    new Recorder(sideGames, (filed) => (entry = filed)).giveUp(start, rules());
    const { moves, game: end } = playBack(rules(), start, entry.moves);
    assert.deepEqual(
      [moves.at(-1).act, end.turns, sideGames.find(start)],
      ["Resign", Number(game.mode !== "Puzzles"), undefined],
    );
    const { player, seen } = watching(start, moves);
    player.wait(2000);
    assert.deepEqual(seen(), { ...pick(entry, RESULT), isOver: true });
  }
});

test("moves that the rules refuse, that stop short or that are no moves are each named", () => {
  const { entry } = played("Quest", 1);
  const slidesBack = movesToText([{ act: "Swap", from: [9, 9], to: [8, 9] }]);
  for (const [moves, fault] of [
    [entry.moves.slice(0, 4) + slidesBack, /don't allow its move 3/],
    [entry.moves + entry.moves.slice(0, 2), /don't allow its move/],
    [entry.moves.slice(0, -2), /stop before the game is over/],
    ["zz", /no move of this game/],
    ["01", /no move of this game/],
  ])
    assert.match(playBack(rules(), entry, moves), fault);
});

test("every game of the player's own is filed: with its moves, unless part was played elsewhere", () => {
  const entries = [];
  const record = (player) => {
    const recorder = new Recorder(ownGames, (entry) => entries.push(entry));
    player.beforeUpdate = () =>
      recorder.hear(look(player).foresee(player.memory, player.disk), look(player));
    return player;
  };
  const move = (player, mode) =>
    player.dragMove(movesOf(player.grid(mode))[0], mode === "Blitz" ? 13 : 16).settle(mode);
  for (const isElsewhere of [false, true]) {
    let player = startGame(record(atHome()), "Blitz", 5);
    move(player, "Blitz");
    player = new Player({ disk: player.disk });
    if (!isElsewhere) record(player);
    move(player.ready().press(Button.X), "Blitz");
    record(player).ready().endGame().waitForDialog();
  }
  const normal = startGame(record(atHome()), "Normal", 5);
  move(normal, "Normal");
  normal.ready().clear().choose("NEW GAME", "REPLACE IT");
  assert.deepEqual(
    entries.map(({ deal, turns, moves, day }) => [deal, turns, moves?.length, day]),
    [
      [5, 2, 6, undefined],
      [5, 2, undefined, undefined],
      [5, 1, undefined, undefined],
    ],
  );
  assert.equal(entries[2].score, savedScores(normal.disk, "Normal")[0].score);
});

test("real links of version 1, and a real journal's moves, come to the results that they were shared with", () => {
  const fixture = (name) => readFileSync(inRoot("tests/fixtures", name), "utf8");
  const { journal } = JSON.parse(fixture("backup-1.json"));
  for (const entry of journal)
    assert.deepEqual(pick(playBack(rules(), entry, entry.moves).game, RESULT), pick(entry, RESULT));
  const lines = fixture("challenges-1.txt").trim().split("\n");
  const tags = lines.map((line) => {
    const [{ deal: start, sent }] = linksIn(line);
    const [{ moves }] = sent.games;
    const entry = journal.find((each) => each.moves === moves);
    assert.deepEqual(pick(entry, start), start);
    assert.equal(challengeHash(entry, moves), line.slice(line.indexOf("#")));
    return start.tag;
  });
  assert.equal(new Set(tags).size, 4);
});

test("real links with remarks say that one was practice, and that the other answers it", () => {
  const text = readFileSync(inRoot("tests/fixtures/challenges-1-remarks.txt"), "utf8");
  const [sent, sentBack] = linksIn(text).map(({ sent }) => sent.games[0]);
  assert.deepEqual(
    [sent.isPractice, sentBack.isPractice, sentBack.answers],
    [true, undefined, fingerprintOf(sent, sent.moves)],
  );
  assert.deepEqual(
    [sent, sentBack].map((game) => playBack(rules(), game, game.moves).game.score),
    [70, 40],
  );
});
