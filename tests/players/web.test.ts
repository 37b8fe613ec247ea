import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { failOnPageErrors } from "../browser/errors.ts";
import { toDisk } from "../support/disk.ts";
import { MIDDLE } from "../support/places.ts";
import { SCREEN_GUARD } from "../support/player.ts";
import {
  diskWith,
  hasClock,
  isWords,
  MODES,
  savedGame,
  settingsSection,
} from "../support/records.ts";
import { SCENES, stage } from "../support/scenes.ts";
import { onTwoMoves, TWO_MOVES } from "../support/situations.ts";
import { settled, startFromHome, takeTurn, turnsIn, until } from "./turns.ts";
import { launch, PHONE, WebPlayer } from "./web.ts";

const browser = await launch();
failOnPageErrors();
after(() => browser.close());

/** A clock runs on in real time, so it is left out of comparisons. */
const withoutClock = (disk, mode) => ({
  ...savedGame(disk, mode),
  ...(hasClock(mode) && { meter: 0, frames: 0 }),
});

for (const input of ["keyboard", "mouse", "touch"]) {
  for (const mode of MODES) {
    test(`${mode} by ${input}: started, played, reloaded in mid-move, and played on`, async (context) => {
      const player = await WebPlayer.open(context, browser, {
        disk: toDisk([settingsSection()]),
        realTime: mode === "Timed" && input === "keyboard",
        ...(input === "touch" && { device: PHONE }),
      });
      const hands = player[input];
      await startFromHome(hands, mode);
      await takeTurn(hands, mode, await player.disk());
      const cut = await player.disk();
      await player.reload();
      assert.equal(turnsIn(cut, mode), 1);
      if (isWords(mode)) assert.equal(savedGame(cut, mode).score, 10);

      if (hasClock(mode)) {
        await (hands.press?.(Button.X) ?? hands.click(MIDDLE));
        // The deal may put the next move under that tap, where a quick drag passes for a double tap.
        await player.frames(SCREEN_GUARD);
      }
      const savedNext = () => player.frames(10).then(() => player.disk());
      const expected = JSON.stringify(withoutClock(settled(cut, mode).disk, mode));
      await until(
        async () => JSON.stringify(withoutClock(await savedNext(), mode)) === expected,
        "the move to end",
      );
      await takeTurn(hands, mode, await player.disk());
      await until(async () => turnsIn(await savedNext(), mode) === 2, "the second turn");
    });
  }
}

test("a reload in mid-cascade finds the lines standing, and scores them", async (context) => {
  const disk = diskWith("Normal", { score: 100, rng: 7, cells: TWO_MOVES });
  const player = await WebPlayer.open(context, browser, { disk });
  const idle = Array(8).fill([0, 56, 21, 0]);
  await player.replay(disk, [...idle, [0, 40, 21, 1], [0, 56, 21, 1], ...idle]);
  await player.page.reload();
  await player.loaded();
  assert.equal(savedGame(await player.disk(), "Normal").score, 100);
  await player.page.evaluate("for (let frame = 0; frame < 100; frame++) runtime.update()");
  assert.equal(savedGame(await player.disk(), "Normal").score, 102);
});

test("a touch on the virtual pad, which lands on the screen as well, acts once, as the pad", async (context) => {
  const device = { ...PHONE, viewport: { width: 375, height: 420 } };
  const player = await WebPlayer.open(context, browser, { disk: onTwoMoves().disk, device });
  const dpad = await player.page.locator(".dpad").boundingBox();
  await player.touchPage({ x: dpad.x + dpad.width / 2, y: dpad.y + 10 });
  const mouse = await player.page.evaluate("[...new Int16Array(runtime.memory.buffer, 0x1a, 2)]");
  assert.ok(
    mouse.every((at) => at > 15 && at < 130),
    `the ghost click at ${mouse} missed the board`,
  );
  assert.deepEqual(await player.framebuffer(), onTwoMoves().press(Button.Up).framebuffer);
});

test("the real player's framebuffer equals the headless console's on every golden frame", async (context) => {
  const player = await WebPlayer.open(context, browser);
  // The web player's disk can't be made to fail.
  for (const scene of SCENES.filter(({ brokenDisk }) => !brokenDisk)) {
    const inputs = [];
    const watch = ({ frame, pads, mouse }) =>
      frame > 0 && inputs.push([pads[0], mouse.x, mouse.y, Number(mouse.down)]);
    const { framebuffer } = stage(scene, {}, { watch });
    await player.replay(scene.disk({}), inputs);
    assert.ok(Buffer.from(framebuffer).equals(await player.framebuffer()), scene.name);
  }
});
