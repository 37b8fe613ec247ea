// Every sheet under axe-core and with large text, and the system's other wishes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { PNG } from "pngjs";
import { PHONE } from "../players/web.ts";
import { payloadOf, Tag } from "../support/disk.ts";
import { SIZES } from "./sizes.ts";
import { faultyTexts, hiddenScrolls, plainLabels } from "./texts.ts";
import { beforeTour as before, tour } from "./tour.ts";
import { DESKTOP, RUNTIME, TAUGHT, visits } from "./visitor.ts";

const visit = await visits();
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

for (const [name, device] of Object.entries({ "a desktop": DESKTOP, "a phone": PHONE })) {
  test(`axe-core finds no violation on any sheet, on ${name}`, async (context) => {
    const violations = [];
    await tour(await visit(context, { before, device }), async ({ page }, where) => {
      if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
      const found = await page.evaluate(
        "testClock.during(axe.run()).then(({ violations }) => violations)",
      );
      violations.push(...found.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0].target}`));
    });
    assert.deepEqual(violations, []);
  });
}

test("on the smallest phone no sheet has small text, spills or a label in the system's face, and each that scrolls says so", async (context) => {
  const visitor = await visit(context, { before, device: SIZES[0][0] });
  let scrolling = 0;
  await tour(visitor, async ({ page }, where) => {
    assert.deepEqual([await faultyTexts(visitor), await hiddenScrolls(visitor)], [[], []], where);
    assert.deepEqual(await plainLabels(visitor), [], where);
    scrolling += await page.locator("[data-below=true]").count();
  });
  assert.ok(scrolling > 5);
});

test("the text on the case can be read on every faceplate, bad news too", async (context) => {
  const { page } = await visit(context, { device: DESKTOP });
  await page.evaluate(AXE);
  const unreadable = [];
  for (const plate of ["Graphite", "Ocean", "Cherry", "Gold"])
    for (const kind of ["", "bad"]) {
      const { violations, passes } = await page.evaluate(`
        document.documentElement.dataset.faceplate = "${plate}";
        Object.assign(document.getElementById("state"), { className: "status ${kind}", textContent: "news" });
        testClock.during(axe.run("header, #legend", { runOnly: "color-contrast" }))`);
      assert.match(JSON.stringify([violations, passes]), /#state/);
      for (const { nodes } of violations)
        unreadable.push(...nodes.map(({ target }) => `${plate}: ${target}`));
    }
  assert.deepEqual(unreadable, []);
});

test("at 200% text size every sheet's text doubles, nothing spills sideways, and each button can be reached", async (context) => {
  const device = { ...PHONE, viewport: { width: 360, height: 640 } };
  const sizeOf = ({ page }) =>
    page.locator(".display").evaluate((box) => parseFloat(getComputedStyle(box).fontSize));
  const visitor = await visit(context, { before, device });
  await visitor.click("MORE");
  const plain = await sizeOf(visitor);
  await visitor.press("Escape");
  const session = await visitor.page.context().newCDPSession(visitor.page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  await tour(visitor, async ({ page, sheet }, where) => {
    assert.deepEqual(await faultyTexts(visitor), [], where);
    if (!(await sheet.isVisible())) return;
    assert.equal(await sizeOf(visitor), 2 * plain);
    const spills = await page
      .locator("dialog > div, .display, dialog button")
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => box.textContent.slice(0, 30)),
      );
    assert.deepEqual([spills, await hiddenScrolls(visitor)], [[], []], where);
    for (const button of await sheet.locator(".choices button, .rows button, .menu :enabled").all())
      await button.click({ trial: true, timeout: 3000 });
  });
});

test("under forced colours each arrow is drawn, a title can be read, and every button has an edge", async (context) => {
  const visitor = await visit(context, { device: { ...DESKTOP, forcedColors: "active" } });
  for (const name of ["Left", "Up", "Down", "Right"]) {
    const { data, width, height } = PNG.sync.read(await visitor.button(name).screenshot());
    const shadeAt = (x, y) => data[4 * (y * width + x)];
    assert.ok(
      Math.abs(shadeAt(width >> 1, height >> 1) - shadeAt(width >> 2, height >> 2)) > 100,
      name,
    );
  }
  await visitor.click("TODAY", "Calendar");
  await visitor.finds(visitor.button("20 December, 0 of 3"));
  const title = PNG.sync.read(await visitor.sheet.locator("h2").screenshot());
  const middle = Array.from(
    { length: title.width },
    (_, x) => title.data[4 * (9 * title.width + x)],
  );
  assert.ok(middle.filter((shade, x) => shade !== middle[x - 1]).length > 16);
  const edges = await visitor.page
    .locator("button")
    .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).borderTopWidth)));
  assert.ok(edges.length > 40 && edges.every((edge) => edge >= 1));
});

test("a first run takes its flashing and palette from the system, and no later one does", async (context) => {
  const settingsAfterPlay = async (wishes, disk = new Uint8Array()) => {
    const visitor = await visit(context, { disk, device: { ...DESKTOP, ...wishes } });
    const paper = await visitor.page.evaluate(`${RUNTIME}.data.getUint32(4, true)`);
    await visitor.press("ArrowDown", "x", "x", "x");
    await visitor.saves("Normal", { moves: 0 });
    const { 3: palette, 5: isReduced } = payloadOf(await visitor.disk(), Tag.Settings);
    return [palette, isReduced, paper === 0xffffff];
  };
  assert.deepEqual(await settingsAfterPlay({}), [0, 0, false]);
  assert.deepEqual(await settingsAfterPlay({ reducedMotion: "reduce" }), [0, 1, false]);
  assert.deepEqual(await settingsAfterPlay({ contrast: "more" }), [2, 0, true]);
  assert.deepEqual(await settingsAfterPlay({ contrast: "more", reducedMotion: "reduce" }, TAUGHT), [
    0,
    0,
    false,
  ]);
});
