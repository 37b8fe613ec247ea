import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { fromZ85 } from "../../page/host/z85.ts";
import { pageErrors } from "../browser/errors.ts";
import { startDisplay } from "../players/native.ts";
import { until } from "../players/turns.ts";
import { programPath } from "../players/web.ts";
import { challengeHash } from "../support/links.ts";
import { savedGame } from "../support/records.ts";
import { entryOf, playChoosing, review } from "../support/reviews.ts";
import { deal } from "../support/side-games.ts";
import { ladderWords } from "../support/words.ts";
import { at, playLadder, SHARE_SHEET, shared } from "./daily.ts";
import { FILE, visits } from "./visitor.ts";

const visit = await visits();

async function inFirefox(context, options) {
  const executablePath = programPath("firefox-esr", "FIREFOX");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, ...options });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.on("pageerror", (error) => pageErrors.push(error));
  return page;
}

test("in Firefox, a game is started, typed, saved and reloaded", async (context) => {
  const display = await startDisplay();
  const page = await inFirefox(context, { headless: false, env: display.env });
  context.after(() => display.stop());
  const saved = async () =>
    savedGame(
      fromZ85((await page.evaluate('localStorage.getItem("swapper-disk")')) ?? ""),
      "Classic",
    );
  await page.goto(`${FILE}#classic-6`);
  await until(saved, "the game to start");
  await page.keyboard.type("\napple\nban");
  await until(
    async () => (await saved()).placed === 3 && (await saved()).score === 10,
    "the letters",
  );
  await page.reload();
  await page.waitForFunction(
    'document.querySelector("#legend").textContent.includes("Type the word")',
  );
  await page.keyboard.type("ana\n");
  await until(async () => (await saved()).score === 20, "the second word");
});

test("a challenge goes from Chromium to Firefox, where it outlasts a reload, and back", async (context) => {
  const sender = await visit(context, { before: at("2026-12-25T10:00") });
  await sender.click("TODAY", "Play Ladder");
  await playLadder(sender, 261225, "+++++--");
  const hashIn = (line) => line.slice(line.indexOf("#"));
  const hash = hashIn(await shared(sender, "Share"));

  const display = await startDisplay();
  const page = await inFirefox(context, { headless: false, env: display.env });
  context.after(() => display.stop());
  const reads = (text) =>
    page.waitForFunction(`document.body.innerText.toUpperCase().includes("${text}")`);
  await page.goto(FILE + hash);
  await reads("BEAT 50");
  await page.keyboard.press("Enter");
  await reads("TO BEAT");
  const [first, ...rest] = ladderWords(261225);
  await page.keyboard.type(`${first}\n`);
  await reads("YOU\\n10");
  await page.reload();
  await reads("TYPE THE WORD");
  await page.evaluate(SHARE_SHEET);
  await page.keyboard.type(`${rest.join("\n")}\n`);
  await reads("YOU WON BY 20");
  await page.evaluate('document.querySelectorAll(".choices button")[1].click()');
  await reads("YOUR NAME");
  await page.keyboard.type("Zoe\n");
  await reads("SHARE…");
  await page.evaluate('document.querySelectorAll(".choices button")[1].click()');

  await sender.open(FILE + hashIn(await page.evaluate("shared")));
  await sender.reads("You lost by 20 against Zoe");
});

test("in Firefox, the judge runs from the file, and gives the skill that it gives in Node", async (context) => {
  const moves = playChoosing(deal.Blitz(777), (valued) => valued[1], 20);
  const entry = entryOf(deal.Blitz(777), moves);
  const display = await startDisplay();
  const page = await inFirefox(context, { headless: false, env: display.env });
  context.after(() => display.stop());
  await page.goto(FILE + challengeHash(entry, entry.moves));
  for (const label of ["Give up…", "Give up"]) {
    const button = `[...document.querySelectorAll("button")].find((each) => each.textContent === "${label}")`;
    await page.waitForFunction(button);
    await page.evaluate(`${button}.click()`);
  }
  const skill = await page.waitForFunction(
    "/skill (\\d+)/.exec(document.querySelector('dialog').textContent)?.[1]",
  );
  assert.equal(Number(await skill.jsonValue()), review(entry, moves).skill);
});

test("without WebGL, the page says so", async (context) => {
  const page = await inFirefox(context, { extraPrefsFirefox: { "webgl.disabled": true } });
  await page.goto(FILE);
  assert.match(await page.evaluate('document.querySelector("#screen").innerText'), /needs WebGL/);
  // WASM-4's element throws as it is made, where nothing can catch it.
  assert.match(String(pageErrors.shift()), /web-runtime: could not create/);
});
