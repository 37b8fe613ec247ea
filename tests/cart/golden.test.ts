import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { toPng } from "../../tools/console/picture.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { SCENES, stage } from "../support/scenes.ts";
import { checkedCart, screenOf } from "../support/situations.ts";

for (const scene of SCENES) {
  test(`${scene.name} looks as it should`, () => {
    const player = stage(scene);
    const actual = toPng([player.picture]);
    const golden = readFileSync(inRoot("tests/golden", `${scene.name}.png`));
    if (!PNG.sync.read(actual).data.equals(PNG.sync.read(golden).data)) {
      mkdirSync(inRoot("build/actual"), { recursive: true });
      writeFileSync(inRoot("build/actual", `${scene.name}.png`), actual);
      assert.fail(`see build/actual/${scene.name}.png; if it is right, run npm run pictures`);
    }
    // The checked build traps on any text that doesn't fit its box.
    assert.equal(screenOf(stage(scene, {}, { cart: checkedCart() })), screenOf(player));
  });
}
