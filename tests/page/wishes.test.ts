// Every sheet under axe-core and with large text, and the system's other wishes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { PNG } from "pngjs";
import { inRoot } from "../../tools/lib/paths.ts";
import { PHONE } from "../players/web.ts";
import { payloadOf, Tag } from "../support/disk.ts";
import { at, swap } from "./daily.ts";
import { drop } from "./files.ts";
import { Pad, withPads } from "./pads.ts";
import { DESKTOP, FILE, RUNTIME, TAUGHT, visits } from "./visitor.ts";

const visit = await visits();
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const fixture = (name) => readFileSync(inRoot("tests/fixtures", name));
const CHALLENGE = /#blitz\S+/.exec(fixture("challenges-1.txt"))[0];
const before = (page) => at("2026-12-27T10:00")(page).then(() => withPads(page));

/** Comes to every kind of sheet, and to the page with none, and has each one checked. */
async function tour(visitor, check) {
  const see = async (...names) => {
    for (const name of names) {
      await (await visitor.frames(35)).click(name);
      await check(await visitor.frames(12), name);
    }
  };
  const after = async (name, act) => check(await act.then(() => visitor.frames(20)), name);
  await check(visitor, "home");
  await see("SHARE", "Close");
  await after("a challenge", visitor.open(FILE + CHALLENGE));
  await see("Give up…", "Keep it", "Start");
  await after(
    "a rival",
    swap(visitor, "Blitz", 1).then(() => visitor.press("Escape")),
  );
  await see("Give up…", "Give up", "Watch theirs", "Done", "Close");
  await after("a restore", drop(visitor, fixture("backup-1.json"), "backup.json"));
  await see("Replace instead…", "Keep mine");
  await after("a restore again", drop(visitor, fixture("backup-1.json"), "backup.json"));
  await see(
    "Restore it",
    "Close",
    "SHARE",
    "Close",
    "TODAY",
    "Statistics",
    "Table of Blitz",
    "Back",
    "Back",
    "Play Stage",
    "Close",
  );
  await see(
    "TODAY",
    "Paste a challenge",
    "Open",
    "Close",
    "BACKUP",
    "Download",
    "Close",
    "BACKUP",
    "Send or copy…",
    "Close",
    "BACKUP",
    "Paste text…",
    "Open",
    "Close",
  );
  await see("MORE", "Faceplates", "Close", "MORE", "Notices", "Read SCOWL", "Back", "Close");
  await after("a clash", drop(visitor, fixture("format-1.disk")));
  await see("Restore it", "Cancel");
  await visitor.chooseInMenu("DISK OPTIONS", "CLEAR DISK");
  await see("Clear it", "Erase it too…", "No backup…", "Keep it");
  await after("the tools", new Pad(visitor).press("Select"));
}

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

test("the text on the case can be read on every faceplate, bad news too", async (context) => {
  const { page } = await visit(context, { device: DESKTOP });
  await page.evaluate(AXE);
  const unreadable = [];
  for (const plate of ["Graphite", "Ocean", "Cherry", "Gold"])
    for (const kind of ["", "bad"]) {
      const { violations, passes } = await page.evaluate(`
        document.documentElement.dataset.faceplate = "${plate}";
        Object.assign(document.getElementById("state"), { className: "${kind}", textContent: "news" });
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
    if (!(await sheet.isVisible())) return;
    assert.equal(await sizeOf(visitor), 2 * plain);
    const spills = await page
      .locator("dialog > div, .display, dialog button")
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => box.textContent.slice(0, 30)),
      );
    assert.deepEqual(spills, [], where);
    for (const button of await sheet.locator(".choices button, .rows button").all())
      await button.click({ trial: true, timeout: 3000 });
  });
});

test("under forced colours each arrow is drawn, and every button has an edge", async (context) => {
  const visitor = await visit(context, { device: { ...DESKTOP, forcedColors: "active" } });
  for (const name of ["Left", "Up", "Down", "Right"]) {
    const { data, width, height } = PNG.sync.read(await visitor.button(name).screenshot());
    const shadeAt = (x, y) => data[4 * (y * width + x)];
    assert.ok(
      Math.abs(shadeAt(width >> 1, height >> 1) - shadeAt(width >> 2, height >> 2)) > 100,
      name,
    );
  }
  await visitor.click("TODAY");
  await visitor.finds(visitor.button("Play Blitz"));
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
