import assert from "node:assert/strict";
import { test } from "node:test";
import { diskWith, savedGame } from "../support/records.ts";
import { TWO_MOVES } from "../support/situations.ts";
import { RUNTIME, visits } from "./visitor.ts";

const visit = await visits();
const BOARD = { score: 100, meter: 30000, rng: 7, cells: TWO_MOVES };

test("a clock stops while the picture is lost, and the game comes back paused", async (context) => {
  const visitor = await visit(context, { disk: diskWith("Timed", BOARD) });
  await visitor.press("x");
  await (
    await visitor.frames(10)
  ).page.evaluate(
    `(window.gpu = ${RUNTIME}.compositor.gl.getExtension("WEBGL_lose_context")).loseContext()`,
  );
  await (await visitor.frames(130)).page.evaluate("gpu.restoreContext()");
  await visitor.sees("PAUSED");
  await visitor.press("Escape");
  await visitor.sees("CONTINUE");
  assert.ok(savedGame(await visitor.disk(), "Timed").meter > 30000 - 20 * 60);
});
