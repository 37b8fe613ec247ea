import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Button } from "../../tools/console/console.ts";
import { toDisk } from "../support/disk.ts";
import { hasClock, MODES, settingsSection } from "../support/records.ts";
import { runNatively, startDisplay } from "./native.ts";
import { settled, startFromHome, takeTurn, turnsIn, until } from "./turns.ts";
import { launch, WebPlayer } from "./web.ts";

const display = await startDisplay();
after(() => display.stop());

const TAUGHT = toDisk([settingsSection()]);

/** Starts the player on a saved game, and takes a turn. Only a resumed game allows that. */
function nextTurn(disk, mode, input) {
  return runNatively(display, disk, async (hands) => {
    if (hasClock(mode)) await hands.keyboard.press(Button.X);
    const rested = settled(disk, mode);
    // The disk can't be watched from outside, so a move under way is given ample time.
    await sleep(rested.frames * 25);
    await takeTurn(hands[input], mode, rested.disk);
  });
}

for (const mode of MODES) {
  test(`${mode} is played, quit, and resumed, by keyboard and by mouse`, async () => {
    const started = await runNatively(display, TAUGHT, ({ keyboard }) =>
      startFromHome(keyboard, mode),
    );
    assert.equal(turnsIn(started, mode), 0);
    const first = await nextTurn(started, mode, "keyboard");
    assert.equal(turnsIn(first, mode), 1);
    assert.equal(turnsIn(await nextTurn(first, mode, "mouse"), mode), 2);
  });
}

test("a disk saved by either player opens in the other", async (context) => {
  const browser = await launch();
  context.after(() => browser.close());
  const native = await runNatively(display, TAUGHT, ({ mouse }) => startFromHome(mouse, "Endless"));
  const web = await WebPlayer.open(context, browser, { disk: native });
  await takeTurn(web.mouse, "Endless", native);
  await until(
    async () => turnsIn(await (await web.frames(4)).disk(), "Endless") === 1,
    "the move in the browser",
  );
  await web.reload();
  const disk = await web.disk();
  // The browser would starve the native player of the time to see a press.
  await browser.close();
  assert.equal(turnsIn(await nextTurn(disk, "Endless", "mouse"), "Endless"), 2);
});
