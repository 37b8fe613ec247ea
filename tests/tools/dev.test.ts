import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { CART_SOURCES, watchSources } from "../../tools/dev/watch.ts";

test(
  "a change to code, style or a text asset leads to a build",
  { timeout: 20_000 },
  async (context) => {
    const root = mkdtempSync(join(tmpdir(), "swapper-dev-"));
    const files = [
      "assembly/index.ts",
      "assembly/games/duel/text.txt",
      "assets/art/logo.txt",
      "page/ui/sheet.tsx",
      "page/style.css",
    ].map((file) => join(root, file));
    for (const file of files) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, "");
    }
    let built;
    const stop = await watchSources(root, [...CART_SOURCES, "page"], async () =>
      built(files.map((file) => readFileSync(file, "utf8"))),
    );
    context.after(async () => {
      await stop();
      rmSync(root, { recursive: true });
    });
    for (const [index, file] of files.entries()) {
      const seen = await new Promise((resolve) => {
        built = resolve;
        writeFileSync(file, "changed");
      });
      assert.equal(seen[index], "changed");
    }
  },
);
