import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { bundle } from "../../tools/page/bundle.ts";
import { CART, NATIVE_PLAYERS } from "../../tools/lib/paths.ts";
import { toDisk } from "../support/disk.ts";
import { settingsSection } from "../support/records.ts";
import { inWindow, startDisplay } from "./native.ts";
import { startFromHome, takeTurn, turnsIn } from "./turns.ts";

const display = await startDisplay();
const folder = mkdtempSync(join(tmpdir(), "swapper-wine-"));
const env = {
  ...display.env,
  LC_ALL: "C.UTF-8",
  WINEPREFIX: join(folder, "prefix"),
  // Without .NET and a browser it downloads nothing, and without the last it adds nothing to the desktop's menus.
  WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
};
const run = (program, ...words) => execFileSync(program, words, { env, stdio: "ignore" });
run("wineboot", "--init");
after(() => {
  run("wineserver", "--wait");
  display.stop();
  rmSync(folder, { recursive: true });
});

const TAUGHT = toDisk([settingsSection()]);
const startNormal = ({ keyboard }) => startFromHome(keyboard, "Normal");

test("under Wine, the Windows bundle plays, saves and resumes", async () => {
  const [program, save] = ["exe", "disk"].map((end) => join(folder, `swapper-windows.${end}`));
  bundle({ windows: program });
  writeFileSync(save, TAUGHT);
  await inWindow(["wine", program], env, startNormal);
  const started = readFileSync(save);
  assert.equal(turnsIn(started, "Normal"), 0);
  await inWindow(["wine", program], env, ({ keyboard }) => takeTurn(keyboard, "Normal", started));
  assert.equal(turnsIn(readFileSync(save), "Normal"), 1);
});

test("in a folder named outside the code page, the Windows player opens a cart only as the launcher names it", async () => {
  const [home, player] = [join(folder, "数据"), join(NATIVE_PLAYERS, "wasm4-windows.exe")];
  mkdirSync(home);
  copyFileSync(CART, join(home, "swapper.wasm"));
  writeFileSync(join(home, "swapper.disk"), TAUGHT);
  assert.throws(() => run("wine", player, join(home, "swapper.wasm")), { status: 1 });
  await inWindow(["env", `--chdir=${home}`, "wine", player, "swapper.wasm"], env, startNormal);
  assert.equal(turnsIn(readFileSync(join(home, "swapper.disk")), "Normal"), 0);
});
