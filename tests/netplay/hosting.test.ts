import assert from "node:assert/strict";
import { test } from "node:test";
import { movesOf } from "../../tools/lib/grid.ts";
import { FILE } from "../page/visitor.ts";
import { Opponent } from "../support/places.ts";
import { assertHides } from "../support/reading.ts";
import { diskWith, gridOf, savedGame } from "../support/records.ts";
import { TO_TOP_MOVE, TWO_MOVES } from "../support/situations.ts";
import { linkOf, network } from "./network.ts";

const BOARD = { score: 100, meter: 30000, rng: 7, cells: TWO_MOVES };
const NORMAL = diskWith("Normal", BOARD);

/** Within 20 seconds of the page's own time. */
async function isToldInTime(visitor, cause) {
  const now = () => visitor.page.evaluate("performance.now()");
  const start = await now();
  await visitor.finds(visitor.sheet.getByText(cause), 30_000);
  assert.ok((await now()) - start < 20_000);
}

async function assertPlaysAlone(visitor) {
  await visitor.click("Play alone");
  await visitor.frames(60);
  await visitor.dragMove(movesOf(gridOf(BOARD, "Normal")).at(-1));
  await visitor.until(
    async () => savedGame(await visitor.disk(), "Normal").score > 100,
    "the drag",
  );
}

for (const server of ["down", "mute"]) {
  test(`a host is told that the server is ${server}, and drags on`, async (context) => {
    const net = Object.assign(await network(context), { server });
    const host = await net.visit({ disk: NORMAL });
    await host.chooseInMenu("COPY NETPLAY URL");
    if (server === "mute") await host.reads("Connecting…");
    await isToldInTime(host, /server can't be reached/);
    await assertPlaysAlone(host);
  });
}

test("a host can try again, and closing the sheet gives the call up", async (context) => {
  const net = Object.assign(await network(context), { server: "mute" });
  const host = await net.visit({ disk: NORMAL });
  await host.chooseInMenu("COPY NETPLAY URL");
  await host.reads("Connecting…");
  await host.press("Escape");
  net.server = "down";
  await (await host.frames(30)).click("MORE", "Duel a friend online");
  await host.reads("No connection");
  net.server = "up";
  await host.click("Try again");
  assert.match(await linkOf(host), /\?netplay=peer0$/);
});

const FAILURES = {
  "no server": [(net) => (net.server = "down"), /server can't be reached/],
  "a host who has gone": [() => "?netplay=gone", /Nobody is at this invitation/],
  "a host who has gone, in the hash": [() => "#?netplay=gone", /Nobody is at this invitation/],
  "a host who never answers": [(net) => void (net.passes = () => false), /Nobody is at/],
  "no way through": [
    (net) => void (net.passes = ({ type }) => type !== "CANDIDATE"),
    /networks between you/,
  ],
};

for (const [name, [spoil, cause]] of Object.entries(FAILURES)) {
  test(`a guest with ${name} is told so, and has their own game, after a reload too`, async (context) => {
    const net = await network(context);
    const host = await net.visit();
    await host.chooseInMenu("COPY NETPLAY URL");
    const link = await linkOf(host);
    const end = spoil(net);
    const guest = await net.follow(/netplay/.test(end) ? net.address + end : link, {
      disk: NORMAL,
    });
    await isToldInTime(guest, cause);
    await assertPlaysAlone(guest);
    await guest.reload();
    assert.equal(guest.page.url(), net.address);
    assert.ok(await guest.sheet.isHidden());
  });
}

test("a link that has lapsed is told of", async (context) => {
  const host = await (await network(context)).visit({ disk: NORMAL });
  await host.chooseInMenu("COPY NETPLAY URL");
  await linkOf(host);
  await host.page.evaluate("socket.close()");
  await host.reads(/nobody can join by your link/);
  await assertPlaysAlone(host);
});

test("where the clipboard refuses, the link is on a sheet that closes, and nothing says “copied”", async (context) => {
  const host = await (await network(context)).visit({ address: FILE });
  await host.page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error())");
  await host.chooseInMenu("COPY NETPLAY URL");
  assert.equal(await linkOf(host), "https://wasm4.org/netplay/#peer0");
  await host.reads(/your friend gets WASM-4's own/);
  assert.doesNotMatch(await (await host.frames(10)).page.locator("body").innerText(), /copied/i);
  await host.click("Close");
  assert.equal(await host.page.locator("dialog[open]").count(), 0);
});

test("a saved Duel is replaced only after asking, and one against pad 2 goes on", async (context) => {
  const net = await network(context);
  const host = await net.visit({ disk: diskWith("Duel", { ...BOARD, option: Opponent.SamePad }) });
  await host.click("MORE", "Duel a friend online");
  await host.sees("REPLACE");
  await (await host.frames(40)).press("Escape");
  await host.frames(90);
  assert.ok(await host.sheet.isHidden());
  await host.saves("Duel", { score: 100, option: Opponent.SamePad });
  await host.click("MORE", "Duel a friend online");
  await host.sees("REPLACE");
  await (await host.frames(40)).press("ArrowDown", "x");
  await linkOf(host);
  await host.saves("Duel", { score: 0, option: Opponent.SecondPad });
  const { cells } = savedGame(await host.disk(), "Duel");
  await host.click("Play alone");
  await (await host.frames(60)).click("MORE", "Duel a friend online");
  await linkOf(host);
  await host.saves("Duel", { cells });
});

test("hosting, the pad and CLEAR still work, and leaving the window pauses nothing", async (context) => {
  const host = await (await network(context)).visit({ disk: diskWith("Timed", BOARD) });
  await host.chooseInMenu("COPY NETPLAY URL");
  await linkOf(host);
  await host.click("Close");
  await (await host.frames(30)).press("x");
  await (await host.frames(5)).page.evaluate('dispatchEvent(new Event("blur"))');
  assertHides(await (await host.frames(5)).screen(), "PAUSED");
  await host.press(...TO_TOP_MOVE);
  await host.saves("Timed", { score: 104 });
  await host.press("Escape");
  await host.sees("CONTINUE");
});
