import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { SHARE_SHEET, shared } from "../page/daily.ts";
import { RUNTIME } from "../page/visitor.ts";
import { until } from "../players/turns.ts";
import { PHONE } from "../players/web.ts";
import { Opponent } from "../support/places.ts";
import { padRoute } from "../support/player.ts";
import { diskWith, gridOf, savedGame } from "../support/records.ts";
import { TWO_MOVES } from "../support/situations.ts";
import { ICE_SERVERS, linkOf, network, notices, spoilLine, whileSlow } from "./network.ts";

const KEYS = {
  [Button.X]: "x",
  [Button.Left]: "ArrowLeft",
  [Button.Right]: "ArrowRight",
  [Button.Up]: "ArrowUp",
  [Button.Down]: "ArrowDown",
};
const OWN_GAME = { score: 100, meter: 30000, rng: 7, cells: TWO_MOVES };

/** What the cart on this side last wrote or was given, whether or not it is kept. */
const diskInCart = async ({ page }) =>
  Uint8Array.from(
    await page.evaluate(`[...new Uint8Array(${RUNTIME}.diskBuffer, 0, ${RUNTIME}.diskSize)]`),
  );

/** Waits until a side's picture has been still for a while, but for its cursor. */
async function settle(visitor) {
  const board = () => visitor.page.locator("#mirror").evaluate((mirror) => mirror.textContent);
  for (let before, now = await board(); now !== before; now = await board()) {
    before = now;
    await visitor.frames(45);
  }
}

async function playTurn(visitor, game) {
  const cursor = await visitor.page.locator("[role=grid] [aria-current]").textContent();
  const [row, column] = /row (\d), column (\d)/.exec(cursor).slice(1);
  for (const button of padRoute([column - 1, row - 1], movesOf(gridOf(game, "Duel")).at(-1))) {
    if (button === Button.X) await (await visitor.frames(20)).page.evaluate("cutLine()");
    await visitor.press(KEYS[button]);
  }
}

async function pair(context, guestOptions) {
  const net = await network(context);
  const host = await net.visit({ realTime: true });
  await host.click("MORE", "Duel a friend online");
  const link = await linkOf(host);
  const guest = await net.follow(link, { realTime: true, ...guestOptions });
  for (const side of [host, guest]) await side.sheet.waitFor({ state: "hidden" });
  await guest.sees("PLAYER 1'S TURN");
  return { net, host, guest, link };
}

test("a whole Duel is played by slow sides, over a line that lags, loses and drops out, and each side shares its own score", async (context) => {
  const { host, guest } = await pair(context);
  const sides = [host, guest];
  await Promise.all(sides.map((side, at) => spoilLine(side, 11 + at)));
  const saved = async () => savedGame(await host.disk(), "Duel");
  assert.equal((await saved()).option, Opponent.SecondPad);
  let moves = 0;
  for (let game; (game = await saved()); moves++) {
    const mover = sides[game.turns % 2];
    await whileSlow(mover, () => playTurn(mover, game));
    await until(async () => JSON.stringify(await saved()) !== JSON.stringify(game), "the move");
    await Promise.all(sides.map(settle));
  }
  assert.ok(moves >= 30);
  const results = [];
  for (const side of sides) {
    await side.sees("REMATCH");
    results.push(await side.page.locator("#mirror > div:first-child").innerText());
    await side.page.evaluate(SHARE_SHEET);
  }
  assert.equal(results[1], results[0]);
  for (const [at, side] of sides.entries()) {
    const score = new RegExp(`Player ${at + 1}\\D+(\\d+)`).exec(
      results[0].replace(/.*wins/i, ""),
    )[1];
    assert.match(await shared(side, "SHARE"), new RegExp(`Duel.*: ${score} points`));
  }
});

test("a guest waits for the ICE servers, and the link is copied", async (context) => {
  const { host, guest, link } = await pair(context);
  assert.deepEqual(await guest.page.evaluate("iceServers"), [ICE_SERVERS]);
  await host.page.bringToFront();
  assert.equal(await host.page.evaluate("navigator.clipboard.readText()"), link);
});

test("a guest's own save is what is backed up, and is there when the host has left", async (context) => {
  const disk = diskWith("Normal", OWN_GAME);
  const { net, host, guest } = await pair(context, { disk });
  assert.ok(savedGame(await diskInCart(guest), "Duel"));
  const [file] = await Promise.all([
    guest.page.waitForEvent("download"),
    guest.click("MORE", "Backup", "Native file"),
  ]);
  assert.deepEqual(readFileSync(await file.path()).subarray(0, disk.length), Buffer.from(disk));
  await guest.click("Close");
  await host.page.goto("about:blank");
  await guest.reads("Your friend has left");
  await guest.click("Play alone");
  await guest.frames(60);
  assert.equal(guest.page.url(), net.address);
  await guest.dragMove(movesOf(gridOf(savedGame(disk, "Normal"), "Normal")).at(-1));
  await until(async () => savedGame(await guest.disk(), "Normal").score > 100, "the drag");
  assert.equal(savedGame(await guest.disk(), "Duel"), undefined);
});

test("a guest who leaves is missed, and comes back by the link as player 2, however it was forwarded", async (context) => {
  const { host, guest, link } = await pair(context);
  await guest.page.goto("about:blank");
  await host.reads("Your friend has left");
  await guest.page.goto(`${link}).`);
  await host.sheet.waitFor({ state: "hidden" });
  await guest.sees("PLAYER 1'S TURN");
  assert.equal(await guest.page.evaluate(`${RUNTIME}.data.getUint8(0x20) & 3`), 1);
});

test("a side that stops is waited for, in so many words", async (context) => {
  const { host, guest } = await pair(context);
  const frozen = guest.page.evaluate("for (const end = Date.now() + 3000; Date.now() < end; );");
  await notices(host, "waiting for your friend");
  await frozen;
  await notices(host, "online as player 1");
  await notices(guest, "online as player 2");
});

test("a phone has the calculator's keys in netplay, and its own layout back afterwards", async (context) => {
  const { guest } = await pair(context, { device: PHONE });
  const hasThumbKeys = () => guest.page.locator("#calculator[data-thumb]").count();
  assert.equal(await hasThumbKeys(), 0);
  assert.ok(await guest.page.locator("#keys").isVisible());
  await guest.click("MORE", "Play alone");
  await until(hasThumbKeys, "the touch layout");
});

test("a frame that is played while a friend's channel is closing throws nothing", async (context) => {
  const { host } = await pair(context);
  await host.page.evaluate(`{
    const session = document.querySelector("wasm4-app").netplay;
    for (const friend of session.remotePlayers.values()) friend.unreliableChannel.close();
    session.update(0);
  }`);
  await host.reads("Your friend has left");
});
