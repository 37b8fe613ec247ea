import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../tools/lib/paths.ts";
import { bundled } from "../../tools/page/scripts.ts";
import { lackingInScripts, lackingInStyle } from "../support/floors.ts";

const OPTIONAL = [
  // The page asks before it offers these.
  ...[
    "canShare",
    "share",
    "vibrate",
    "fullscreenEnabled",
    "fullscreenElement",
    "requestFullscreen",
    "exitFullscreen",
  ],
  // The Paste key says if this fails, and the other only keeps a translator off names.
  ...["readText", "translate"],
  // These only serve a touch screen, which Safari on a Mac doesn't have.
  ...["touches", "TouchList.length", "autocapitalize"],
].sort();

test("the page's scripts need nothing that one of its oldest browsers lacks", () => {
  const scripts = ["main.tsx", "host/early-start.ts"].map((file) => inRoot("page", file));
  assert.deepEqual(lackingInScripts(scripts), OPTIONAL);
});

test("nor does its style, but for what only serves a touch screen", async () => {
  assert.deepEqual(await lackingInStyle(bundled("style.css") + bundled("late-style.css")), [
    "css-touch-action",
  ]);
});

test("the check finds a newer selector, method, global and attribute", async (context) => {
  assert.deepEqual(await lackingInStyle("p:has(b) { color: red }"), ["css-has"]);
  const folder = mkdtempSync(inRoot("build", "floors-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "newer.tsx");
  writeFileSync(
    file,
    'export default [[1].toSorted(), new DecompressionStream("gzip"), <p inert />];',
  );
  assert.deepEqual(lackingInScripts([file]), ["DecompressionStream", "inert", "toSorted"]);
});
