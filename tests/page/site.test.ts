import assert from "node:assert/strict";
import { test } from "node:test";
import { diskWith } from "../support/records.ts";
import { TWO_MOVES } from "../support/situations.ts";
import { host } from "./host.ts";
import { visits } from "./visitor.ts";

const visit = await visits();
const GAME = diskWith("Normal", { code: 42, score: 1200, cells: TWO_MOVES });

test("the site can be installed, takes up a new release with the save, and works offline", async (context) => {
  const site = await host(context);
  const visitor = await visit(context, { disk: GAME, address: site.address });
  const { page } = visitor;
  await page.evaluate("navigator.serviceWorker.ready");
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  site.edit = (content, name) =>
    name === "index.html" ? `${content}`.replace("<title>Swapper", "<title>Newer") : content;
  assert.equal(await (await visitor.reload()).page.title(), "Newer");
  site.stop();
  await (await visitor.open(`${site.address}index.html`)).sees("1200");
  assert.deepEqual(
    [await page.title(), (await page.evaluate("caches.keys()")).length],
    ["Newer", 1],
  );
});
