import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { movesOf } from "../../tools/lib/grid.ts";
import { inRoot, STOCK_PAGE } from "../../tools/lib/paths.ts";
import { readDisk } from "../support/disk.ts";
import { diskWith, savedGame } from "../support/records.ts";
import { newGame, TOP_MOVE, TWO_MOVES } from "../support/situations.ts";
import { FILE, visits } from "./visitor.ts";

const visit = await visits();
const GAME = diskWith("Normal", { code: 42, score: 100, rng: 7, cells: TWO_MOVES });
const FIXTURE = readFileSync(inRoot("tests/fixtures/format-1.disk"));
const sectionsOf = (disk) => readDisk(disk).sections;

async function pickFile(visitor, open, bytes, name = "swapper.disk") {
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), open()]);
  await chooser.setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(bytes),
  });
}

async function drop({ page }, bytes, name = "swapper.disk") {
  const dataTransfer = await page.evaluateHandle(
    ([bytes, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [[...bytes], name],
  );
  await page.dispatchEvent("#screen", "drop", { dataTransfer });
}

async function download(visitor, ...buttons) {
  const [file] = await Promise.all([
    visitor.page.waitForEvent("download"),
    visitor.click(...buttons),
  ]);
  assert.equal(file.suggestedFilename(), "swapper.disk");
  return readFileSync(await file.path());
}

test("the stock page and ours read each other's storage", async (context) => {
  const visitor = await visit(context, { disk: GAME });
  await visitor.dragMove(TOP_MOVE);
  await visitor.saves("Normal", { score: 102 });
  await visitor.open(pathToFileURL(STOCK_PAGE).href);
  await visitor.sees("102");
  await visitor.page.keyboard.press("z", { delay: 100 });
  await visitor.saves("Normal", { score: 98 });
  await (await visitor.open(FILE)).sees("98");
});

test("two tabs never cost a move: each plays on from the other's save", async (context) => {
  const model = newGame("Normal", 3);
  const first = await visit(context, { disk: model.disk });
  const second = await first.newTab();
  for (const visitor of [second, first, second, first]) {
    const [move] = movesOf(model.grid("Normal"));
    await visitor.page.bringToFront();
    await visitor.page.evaluate('dispatchEvent(new Event("focus"))');
    await (await visitor.frames(10)).dragMove(move);
    model.dragMove(move).settle("Normal");
    await visitor.saves("Normal", model.ready().saved("Normal"));
  }
  assert.equal(await second.page.getByRole("status").textContent(), "in another tab");
});

test("a clock left running in one tab writes nothing over the other's game", async (context) => {
  const first = await visit(context, {
    disk: diskWith("Timed", { score: 100, meter: 50000, rng: 7, cells: TWO_MOVES }),
  });
  await first.press("x");
  const second = await first.newTab();
  await second.press("x");
  await (await second.frames(5)).dragMove(TOP_MOVE);
  await second.saves("Timed", { score: 104 });
  await second.press("Escape");
  await first.frames(130);
  await second.saves("Timed", { score: 104 });
});

for (const [trouble, script] of [
  [
    "full",
    'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }',
  ],
  [
    "blocked",
    'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })',
  ],
]) {
  test(`with storage ${trouble}, page and cart say so, and the backup holds the game`, async (context) => {
    const visitor = await visit(context, {
      hash: "#normal-7",
      before: (page) => page.addInitScript(script),
    });
    await visitor.reads(/blocked or full/);
    await visitor.sees("CAN'T SAVE");
    assert.equal(savedGame(await download(visitor, "Download"), "Normal").code, 7);
    assert.equal(await visitor.page.getByRole("status").textContent(), "not saved");
  });
}

test("the browser is asked to keep the storage, once something is saved", async (context) => {
  const before = (page) =>
    page.addInitScript("window.asked = 0; navigator.storage.persist = async () => ++asked");
  const visitor = await visit(context, { hash: "#normal-7", before });
  assert.equal(await visitor.page.evaluate("asked"), 1);
});

test("a backup is the disk, and restoring one asks first and restarts the cart", async (context) => {
  const visitor = await visit(context, { disk: FIXTURE });
  assert.deepEqual(sectionsOf(await download(visitor, "BACKUP", "Download")), sectionsOf(FIXTURE));
  await pickFile(visitor, () => visitor.click("BACKUP", "Restore…"), GAME);
  await visitor.click("Keep mine");
  assert.deepEqual(sectionsOf(await visitor.disk()), sectionsOf(FIXTURE));
  await drop(visitor, GAME);
  await visitor.click("Restore it");
  await visitor.sees("SWAPPER NORMAL");
  await (await visitor.frames(5)).dragMove(TOP_MOVE);
  await visitor.saves("Normal", { code: 42, score: 102 });
  assert.equal(savedGame(await visitor.disk(), "Blitz"), undefined);
});

test("a file that is no save is refused with its cause, and its name stays text", async (context) => {
  const visitor = await visit(context, { disk: GAME });
  for (const [bytes, cause] of [
    [[], /is empty/],
    [Buffer.alloc(1025, 1), /too big/],
    [Buffer.from("high score: 12"), /another cart's/],
    [Buffer.from("SWP\x02\x10"), /newer version/],
  ]) {
    await drop(visitor, bytes, "<b>bold.disk");
    await visitor.reads(cause);
    await visitor.reads("<b>bold.disk");
  }
  assert.deepEqual(sectionsOf(await visitor.disk()), sectionsOf(GAME));
});

test("WASM-4's IMPORT DISK and CLEAR DISK restart the cart, and its next write keeps them", async (context) => {
  const visitor = await visit(context, { disk: FIXTURE });
  const chooseInMenu = async (row) => {
    await visitor.click("MORE", "WASM-4 menu");
    await visitor.page.getByText("DISK OPTIONS").click();
    await visitor.page.getByText(row).click();
  };
  await pickFile(visitor, () => chooseInMenu("IMPORT DISK"), GAME);
  await visitor.click("Restore it");
  await visitor.sees("SWAPPER NORMAL");
  await chooseInMenu("CLEAR DISK");
  await visitor.click("Clear it");
  await visitor.sees("HOME");
  await visitor.click("TODAY", "Marathon");
  await visitor.saves("Marathon", { word: 0 });
  assert.equal(savedGame(await visitor.disk(), "Normal"), undefined);
});
