import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { fromZ85 } from "../../page/player/z85.ts";
import { startDisplay } from "../players/native.ts";
import { until } from "../players/turns.ts";
import { programPath } from "../players/web.ts";
import { savedGame } from "../support/records.ts";
import { FILE } from "./visitor.ts";

async function inFirefox(context, options) {
  const executablePath = programPath("firefox-esr", "FIREFOX");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, ...options });
  context.after(() => browser.close());
  return browser.newPage();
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

test("without WebGL, the page says so", async (context) => {
  const page = await inFirefox(context, { extraPrefsFirefox: { "webgl.disabled": true } });
  await page.goto(FILE);
  assert.match(await page.evaluate('document.querySelector("#screen").innerText'), /needs WebGL/);
});
