import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHides, assertShows } from "../support/reading.ts";
import { atHome } from "../support/situations.ts";

test("the tests' reader finds what is there, and refuses a text that could never be", () => {
  const player = atHome();
  assertShows(player, "SETTINGS");
  assertHides(player, "GAME OVER");
  assert.throws(() => assertShows(player, "GAME OVER"), /is not on the screen/);
  assert.throws(() => assertHides(player, "SETTINGS"), /is on the screen/);
  assert.throws(() => assertHides(player, "Settings"), /no font can draw/);
  assert.throws(() => assertHides(player, "SETINGS"), /never says/);
});
