import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { CART_INPUTS } from "../../tools/build/compile.ts";
import { buildOnce } from "../../tools/lib/once.ts";
import { ROOT } from "../../tools/lib/paths.ts";
import { PAGE_INPUTS } from "../../tools/page/bundle.ts";

function project(context) {
  const root = mkdtempSync(join(tmpdir(), "swapper-once-"));
  context.after(() => rmSync(root, { recursive: true }));
  const at = (path) => join(root, path);
  mkdirSync(at("source/deep"), { recursive: true });
  writeFileSync(at("source/deep/a.ts"), "one");
  let builds = 0;
  const build = (during = () => undefined) =>
    buildOnce(
      { name: "thing", inputs: ["source"], outputs: ["thing"] },
      () => (during(), writeFileSync(at("thing"), "built"), ++builds),
      root,
    );
  return { at, build };
}

test("a build runs again only after a change to an input, the packages, its output or its stamp", async (context) => {
  const { at, build } = project(context);
  const changes = [
    () => undefined,
    () => writeFileSync(at("source/deep/a.ts"), "two"),
    () => writeFileSync(at("source/b.ts"), ""),
    () => renameSync(at("source/b.ts"), at("source/c.ts")),
    () => rmSync(at("source/c.ts")),
    () => writeFileSync(at("package-lock.json"), "{}"),
    () => writeFileSync(at("thing"), "edited"),
    () => rmSync(at("thing")),
    () => writeFileSync(at("build/stamps/thing.json"), '{"inp'),
  ];
  for (const [count, change] of changes.entries()) {
    change();
    assert.equal(await build(), count + 1, String(change));
    writeFileSync(at("unrelated"), String(count));
    assert.equal(await build(), count + 1, String(change));
  }
});

test("a build that fails, or whose input is edited meanwhile, is not taken for done", async (context) => {
  const { at, build } = project(context);
  await assert.rejects(build(() => assert.fail("broken")));
  assert.equal(await build(() => writeFileSync(at("source/deep/a.ts"), "edited")), 1);
  assert.equal(await build(), 2);
});

test("every tool that a build imports is among its inputs", () => {
  for (const [entry, inputs] of [
    ["tools/build/*.ts", CART_INPUTS],
    ["tools/page/*.ts", PAGE_INPUTS],
  ]) {
    const { metafile } = buildSync({
      ...{ entryPoints: [entry], absWorkingDir: ROOT, outdir: "unwritten", write: false },
      ...{ bundle: true, packages: "external", platform: "node", format: "esm", metafile: true },
    });
    const isInput = (file) => ["tools/lib", ...inputs].some((path) => file.startsWith(`${path}/`));
    const files = Object.keys(metafile.inputs);
    assert.ok(files.length > 5);
    assert.deepEqual(
      files.filter((file) => !isInput(file)),
      [],
    );
  }
});
