import assert from "node:assert/strict";
import { test } from "node:test";
import { episode, mash } from "../support/episodes.ts";
import { KEYS } from "../support/places.ts";
import { Player } from "../support/player.ts";
import { sceneNamed, SCENES, stage } from "../support/scenes.ts";
import { inGame, onTwoMoves, screenOf, TOP_MOVE } from "../support/situations.ts";
import { sized } from "./support.ts";

const EPISODES = sized(8, 160);

/** Runs `player` through `act`, with a second console that is given the same input. */
function shadow(player, twin, before, check) {
  player.watch = () => {
    twin.pads = player.pads;
    twin.mouse = player.mouse;
    before(twin);
    twin.step();
    check(twin);
  };
  return player;
}

function withFullRedraw(player, name) {
  return shadow(
    player,
    new Player({ memory: player.memory.slice(), disk: player.disk }),
    (twin) => twin.discardPicture(),
    (twin) =>
      assert.ok(
        Buffer.from(twin.framebuffer).equals(player.framebuffer),
        `${name}, frame ${player.frame}`,
      ),
  );
}

test("a copy of memory in a fresh instance, without start(), plays on identically", () => {
  for (let seed = 1; seed <= EPISODES; seed++) {
    const player = mash(episode(seed), seed, 100 + seed);
    const copy = new Player({ memory: player.memory.slice(), disk: player.disk });
    const same = (twin) =>
      assert.ok(Buffer.from(twin.memory.buffer).equals(player.memory), `episode ${seed}`);
    mash(
      shadow(player, copy, () => undefined, same),
      seed + 1000,
      600,
    );
  }
});

test("under random input, the screen always equals a full redraw", () => {
  for (let seed = 1; seed <= 2 * EPISODES; seed++)
    mash(withFullRedraw(episode(seed), `episode ${seed}`), seed, 1200);
});

test("a puzzle's button that has nothing to do comes up again", () => {
  const player = withFullRedraw(inGame("Puzzles", { code: 9 }).still(), "START OVER");
  const before = screenOf(player);
  assert.equal(screenOf(player.click(KEYS.restart).waitFor("NOT NOW").still()), before);
});

test("a dead pixel that goes is redrawn at once", () => {
  const player = onTwoMoves({ code: 12, toGo: [3, 0], dead: [1, 2, 1] }, "Quest");
  withFullRedraw(player, "dead pixels").dragMove(TOP_MOVE).settle("Quest");
  assert.deepEqual(player.saved("Quest").dead.slice(0, 3), [0, 1, 0]);
});

test("a swap that slides back in haste is redrawn at once, at every speed", () => {
  const refused = [
    [0, 4],
    [1, 4],
  ];
  for (const speed of [0, 1, 2]) {
    const player = withFullRedraw(onTwoMoves({}, "Normal", { speed }), `speed ${speed}`);
    // The others wait behind the first, and so hurry each other.
    for (const move of [TOP_MOVE, refused, refused, refused]) player.dragMove(move);
    assert.equal(player.waitFor("INVALID MOVE").still().saved("Normal").moves, 1);
  }
});

test("on the way to every screen and after it, the screen equals a full redraw", () => {
  for (const scene of SCENES.filter(({ brokenDisk }) => !brokenDisk)) {
    stage({
      ...scene,
      act: (player) => (scene.act(withFullRedraw(player, scene.name)), player.wait(70)),
    });
  }
});

test("nothing is drawn on a frame where nothing changes", () => {
  const names = "home swapper jewels-over scramble puzzle duel settings scores".split(" ");
  for (const scene of names.map(sceneNamed)) {
    const player = stage(scene).still();
    player.drawing.pixels = 0;
    assert.equal(player.wait(300).drawing.pixels, 0, scene.name);
  }
});
