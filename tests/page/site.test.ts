import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { previewTags } from "../../tools/page/site.ts";
import { diskWith } from "../support/records.ts";
import { TOP_MOVE, TWO_MOVES } from "../support/situations.ts";
import { host } from "./host.ts";
import { setHidden, visits } from "./visitor.ts";

const visit = await visits();
const GAME = diskWith("Normal", { code: 42, score: 1200, cells: TWO_MOVES });

const newer = (content, name) =>
  name === "index.html" ? `${content}`.replace("<title>Swapper", "<title>Newer") : content;

const pagesKept = (page) =>
  page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().filter(({ url }) => /(\/|html)$/.test(url)).length;
  });

/** Read from the worker's cache, since a request for the page would itself fetch the release. */
const keepsNewer = (page) =>
  page.evaluate(async () =>
    (await (await caches.match("index.html")).text()).includes("<title>Newer"),
  );

async function installed(context, site, name = "") {
  const visitor = await visit(context, { disk: GAME, address: site.address + name });
  await visitor.page.evaluate("navigator.serviceWorker.ready");
  return visitor;
}

const redirect = (from, location) => (path) => (path === from ? [301, { location }] : undefined);

test("the site can be installed, takes up a new release with the save, and works offline", async (context) => {
  const site = await host(context);
  const visitor = await installed(context, site);
  const { page } = visitor;
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  site.edit = newer;
  assert.equal(await (await visitor.reload()).page.title(), "Newer");
  site.stop();
  await (await visitor.open(`${site.address}index.html`)).sees("1200");
  assert.deepEqual([await page.title(), await pagesKept(page)], ["Newer", 1]);
});

test("a chat app finds a title, a description and a picture in the site's first bytes", async (context) => {
  const { address } = await host(context);
  const head = (await (await fetch(address)).text()).slice(0, 4096);
  const tags = Object.fromEntries(
    [...head.matchAll(/property="og:(\S+)" content="([^"]+)"/g)].map(([, ...tag]) => tag),
  );
  assert.deepEqual([tags.title, /four short games/.test(tags.description)], ["Swapper", true]);
  const picture = await (await fetch(new URL(tags.image, address))).arrayBuffer();
  const { width, height } = PNG.sync.read(Buffer.from(picture));
  assert.deepEqual([width, height], [Number(tags["image:width"]), Number(tags["image:height"])]);
  for (const typed of [address, address.slice(0, -1), `${address}index.html`])
    assert.ok(previewTags(typed).join().includes(`content="${address}preview.png"`), typed);
});

for (const [kind, divert, name] of [
  ["redirects a folder to its index", redirect("/games/", "/games/index.html"), ""],
  ["redirects an index to its folder", redirect("/games/index.html", "/games/"), ""],
  ["has no index for a folder", (path) => (path.endsWith("/") ? [403] : undefined), "index.html"],
]) {
  test(`on a host that ${kind}, later visits work, online and offline`, async (context) => {
    const site = await host(context, divert);
    const visitor = await installed(context, site, name);
    site.edit = newer;
    for (const isOnline of [true, false]) {
      if (!isOnline) site.stop();
      for (const each of ["", "index.html", "?utm_source=x"]) {
        await (await visitor.open(site.address + each)).sees("1200");
        assert.equal(await visitor.page.title(), "Newer");
      }
    }
  });
}

test("neither a holding page, half an upload nor a login page replaces the game", async (context) => {
  const site = await host(context);
  const visitor = await installed(context, site);
  for (const [edit, divert] of [
    [() => "<!doctype html><title>Back soon</title>", () => undefined],
    [(content, name) => newer(content, name).slice(0, -3000), () => undefined],
    [() => "<title>Sign in</title>", redirect("/games/index.html", "/login/")],
    [newer, () => [503]],
  ]) {
    Object.assign(site, { edit, divert });
    await (await visitor.reload()).sees("1200");
    assert.equal(await visitor.page.title(), "Swapper");
  }
  site.stop();
  await (await visitor.reload()).sees("1200");
});

test("a release that is too slow to wait for is there at the next visit", async (context) => {
  const site = await host(context);
  const visitor = await installed(context, site);
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  site.edit = (content, name) => arrival.then(() => newer(content, name));
  assert.equal(await (await visitor.reload()).page.title(), "Swapper");
  arrive();
  await visitor.until(() => keepsNewer(visitor.page), "the worker to keep the release");
  site.stop();
  assert.equal(await (await visitor.reload()).page.title(), "Newer");
});

test("offline play survives a host that recompresses the icons", async (context) => {
  const site = await host(context);
  site.edit = (content, name) =>
    name.endsWith(".png") ? PNG.sync.write(PNG.sync.read(content), { deflateLevel: 1 }) : content;
  const visitor = await installed(context, site);
  site.stop();
  await (await visitor.reload()).sees("1200");
});

test("and a host that serves the folder with no slash", async (context) => {
  const site = await host(context, redirect("/games/index.html", "/games"));
  const visitor = await visit(context, {
    disk: GAME,
    address: `${site.address.slice(0, -1)}?from=chat`,
  });
  const { page } = visitor;
  assert.equal(page.url(), `${site.address}index.html?from=chat`);
  await visitor.until(async () => (await pagesKept(page)) === 1, "the worker");
  await visitor.until(
    () =>
      page.evaluate("navigator.serviceWorker.getRegistration().then((worker) => !!worker.active)"),
    "it to start",
  );
  site.stop();
  await (await visitor.reload()).sees("1200");
});

const nextRelease = (content, name) =>
  name === "index.html" ? newer(content, name).replace(/(data-release=")\w/, "$1_") : content;

/** Leaves for so many minutes. Returns once the page has had its answer from the host, if it asked. */
async function comeBackAfter(visitor, minutes, meanwhile) {
  await setHidden(visitor, true);
  await visitor.page.evaluate(`testClock.setDate(Date.now() + ${minutes} * 60_000)`);
  await setHidden(visitor, false);
  await meanwhile?.();
  await visitor.page
    .evaluate("fetch('index.html').then((page) => page.text())")
    .catch(() => undefined);
}

test("an app that is only resumed takes up a new release, with its game", async (context) => {
  const site = await host(context);
  const visitor = await (await installed(context, site)).reload();
  await visitor.page.evaluate("window.isFirstLoad = true");
  await comeBackAfter(visitor, 60);
  site.edit = nextRelease;
  await comeBackAfter(visitor, 2);
  assert.ok(await (await visitor.frames(30)).page.evaluate("window.isFirstLoad"));
  await Promise.all([visitor.page.waitForEvent("load"), comeBackAfter(visitor, 60)]);
  await (await visitor.ready()).sees("1200");
  assert.equal(await visitor.page.title(), "Newer");
});

test("but once the player has pressed anything, it waits until they leave", async (context) => {
  const site = await host(context);
  const visitor = await (await installed(context, site)).reload();
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  site.edit = (content, name) => arrival.then(() => nextRelease(content, name));
  await comeBackAfter(visitor, 60, () => visitor.dragMove(TOP_MOVE).then(arrive));
  assert.equal(await (await visitor.frames(200)).page.title(), "Swapper");
  await Promise.all([visitor.page.waitForEvent("load"), setHidden(visitor, true)]);
  await (await visitor.ready()).sees("1202");
  assert.equal(await visitor.page.title(), "Newer");
});
