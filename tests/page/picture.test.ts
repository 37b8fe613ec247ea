import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { readPalettes } from "../../tools/assets/art.ts";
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
  await (await visitor.frames(130)).press("x");
  const cover = visitor.page.getByRole("alert").getByText("taken the picture away");
  await visitor.finds(cover);
  await visitor.page.evaluate("gpu.restoreContext()");
  await (await visitor.loses(cover)).sees("PAUSED");
  await visitor.press("Escape");
  await visitor.sees("CONTINUE");
  assert.ok(savedGame(await visitor.disk(), "Timed").meter > 30000 - 20 * 60);
});

const PALETTES = readPalettes().map((palette) => palette.toSorted());

test("a still screen is not drawn again, but is there after a new size, palette or context", async (context) => {
  const visitor = await visit(context);
  const { page } = visitor;
  await page.evaluate(`{
    const { gl } = ${RUNTIME}.compositor;
    const draw = gl.drawArrays.bind(gl);
    window.draws = 0;
    gl.drawArrays = (...values) => (draws++, draw(...values));
    window.gpu = gl.getExtension("WEBGL_lose_context");
  }`);
  assert.equal(await (await visitor.frames(30)).page.evaluate("draws"), 0);
  await page.setViewportSize({ width: 900, height: 520 });
  assert.deepEqual(await visitor.colours(), PALETTES[0]);
  await page.evaluate(`${RUNTIME}.data.setUint32(4, 0x123456, true)`);
  assert.ok((await (await visitor.frames(5)).colours()).includes(0x123456));
  await page.evaluate("gpu.loseContext()");
  await (await visitor.frames(5)).page.evaluate("gpu.restoreContext()");
  assert.ok((await (await visitor.frames(10)).colours()).includes(0x123456));
});

test("WASM-4's screenshot of a still screen has the cart's size, and is not blank", async (context) => {
  const visitor = await visit(context);
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("F9")]);
  const { data, width, height } = PNG.sync.read(readFileSync(await file.path()));
  assert.deepEqual([width, height], [160, 160]);
  assert.equal(new Set(new Uint32Array(data.buffer, data.byteOffset, 160 * 160)).size, 4);
});
