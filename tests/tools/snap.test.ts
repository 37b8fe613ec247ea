import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { replaceFile } from "../../tools/launch/files.ts";
import { ROOT } from "../../tools/lib/paths.ts";

test("a snap gets a copy of a page that it can't read, and every other browser the same path as ever", (context) => {
  const home = mkdtempSync(join(tmpdir(), "swapper-snap-"));
  context.after(() => rmSync(home, { recursive: true }));
  const opened = (desktopFile, page) => {
    replaceFile(join(home, page), Buffer.from(desktopFile));
    writeFileSync(join(home, "xdg-mime"), `#!/bin/sh\necho ${desktopFile}\n`, { mode: 0o755 });
    const script = `import { openPage } from "./tools/launch/web.ts"; await openPage(process.argv[1]);`;
    const said = execFileSync(
      process.execPath,
      ["--import", "tsx", "--input-type=module", "-e", script, join(home, page)],
      {
        cwd: ROOT,
        env: { HOME: home, PATH: `${home}:${process.env.PATH}`, BROWSER: "true" },
        encoding: "utf8",
      },
    );
    const path = said.trim().replace("Opened ", "");
    assert.equal(readFileSync(path, "utf8"), desktopFile);
    return path.slice(home.length + 1);
  };
  const hidden = ".local/share/swapper/swapper.html";
  assert.equal(
    opened("firefox_firefox.desktop", hidden),
    "snap/firefox/common/swapper/swapper.html",
  );
  assert.equal(opened("firefox_firefox.desktop", "data/swapper.html"), "data/swapper.html");
  assert.equal(opened("firefox-esr.desktop", hidden), hidden);
  assert.equal(opened("org.mozilla.firefox.desktop", hidden), hidden);
});
