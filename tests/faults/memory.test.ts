import assert from "node:assert/strict";
import { test } from "node:test";
import { episode, mash } from "../support/episodes.ts";
import { Player } from "../support/player.ts";
import { SCENES, stage } from "../support/scenes.ts";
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

test("a dead pixel that goes, and a swap that slides back in haste, are redrawn at once", () => {
  for (const seed of [17, 28]) mash(withFullRedraw(episode(seed), `episode ${seed}`), seed, 300);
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
  for (const scene of SCENES.filter(({ name }) =>
    /^(home|swapper|jewels-over|scramble|puzzle|duel|settings|scores)$/.test(name),
  )) {
    const player = stage(scene).still();
    player.drawing.pixels = 0;
    assert.equal(player.wait(300).drawing.pixels, 0, scene.name);
  }
});
