import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { licenceIn, pageNotices } from "../../tools/page/notices.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { notices } from "../../tools/release/notices.ts";

const ALL = notices();

test("every package that esbuild names in the page or its worker has its licence in both places", () => {
  // Unminified, a bundle has a comment with the path of each file in it.
  const code = ["page/main.tsx", "page/worker/worker.ts"].map(
    (file) =>
      buildSync({ entryPoints: [file], absWorkingDir: inRoot(), bundle: true, write: false })
        .outputFiles[0].text,
  );
  const names = new Set(code.join().match(/(?<=\/\/ node_modules\/)(@[^/]+\/)?[^/]+/g));
  assert.ok(["preact", "@preact/signals-core", "workbox-core"].every((name) => names.has(name)));
  const inPage = pageNotices();
  for (const name of names) {
    const text = licenceIn(`node_modules/${name}`);
    assert.equal(inPage.find((notice) => notice.name.split(", ").includes(name))?.text, text, name);
    assert.ok(ALL.includes(text.trim()), name);
  }
});

test("the notices name the holders of the word lists and of the players' parts", () => {
  for (const words of [
    ...["Kevin Atkinson", "Attribution 4.0", "Shutterstock", "Sindre Sorhus", "Bruno Garcia"],
    ...["Google LLC", "Press Start 2P Project Authors", "SIL OPEN FONT LICENSE"],
    ...["(c) 2014 Daniel Collin", "Jean-Marc Valin", "Thorvald Natvig", "Mozilla Foundation"],
    readFileSync(inRoot("LICENSE"), "utf8").trim(),
  ])
    assert.ok(ALL.includes(words), words);
  assert.doesNotMatch(ALL, /<year>|<owner>/);
});

test("a package with no licence file stops the build", () => {
  assert.throws(() => licenceIn("assembly"), /assembly has no licence file/);
});
