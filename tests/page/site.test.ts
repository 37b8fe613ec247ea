import assert from "node:assert/strict";
import { test } from "node:test";
import { diskWith } from "../support/records.ts";
import { TWO_MOVES } from "../support/situations.ts";
import { host } from "./host.ts";
import { visits } from "./visitor.ts";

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
  await visitor.frames(30);
  site.stop();
  assert.equal(await (await visitor.reload()).page.title(), "Newer");
});
