// The release and the `swapper` command, from a fresh clone of the last commit.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { manifest } from "../../tools/lib/manifest.ts";
import { ROOT } from "../../tools/lib/paths.ts";
import { inWindow, startDisplay } from "../players/native.ts";
import { startFromHome, turnsIn } from "../players/turns.ts";

const scratch = mkdtempSync(join(tmpdir(), "swapper test "));
after(() => rmSync(scratch, { recursive: true }));

const clone = join(scratch, "clone");
const data = join(scratch, "data", "swapper");
// As in a user's shell: none of the settings that `npm run` hands down, no display and no browser.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_registry)|DISPLAY|NODE_TEST)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  XDG_DATA_HOME: join(scratch, "data"),
  BROWSER: "true",
  // As npm 12 has it.
  npm_config_allow_git: "none",
};
const run = (cwd, program, ...words) =>
  execFileSync(program, words, { cwd, env, encoding: "utf8", stdio: "pipe" });
const built = (name) => readFileSync(join(clone, "build", name));

run(scratch, "git", "clone", "--quiet", ROOT, clone);

test("on a fresh clone, npm start installs, builds and prints the page's path", () => {
  assert.ok(run(clone, "npm", "start").includes(join(clone, "build", "swapper.html")));
  assert.match(built("swapper.html").toString(), /<title>Swapper<\/title>/);
});

test("on an unchanged tree, npm start writes no file", () => {
  const times = () =>
    readdirSync(join(clone, "build"), { recursive: true }).map((name) => [
      name,
      statSync(join(clone, "build", name)).mtimeMs,
    ]);
  const before = times();
  assert.ok(run(clone, "npm", "start").includes("swapper.html"));
  assert.deepEqual(times(), before);
});

test("the release is complete, repeats byte for byte, and leaves a player's disk alone", () => {
  const first = built("cart.wasm");
  writeFileSync(join(clone, "build", "swapper.disk"), "mine");
  // Without its stamps, everything is built again.
  rmSync(join(clone, "build", "stamps"), { recursive: true });
  run(clone, "npm", "run", "release");
  assert.ok(built("swapper.wasm").equals(first));
  assert.equal(built("swapper.disk").toString(), "mine");

  const sums = built("SHA256SUMS")
    .toString()
    .trim()
    .split("\n")
    .map((line) => line.split("  "));
  for (const [sum, name] of sums)
    assert.equal(createHash("sha256").update(built(name)).digest("hex"), sum);
  const bundles = ["swapper-linux", "swapper-mac", "swapper-windows.exe"];
  assert.deepEqual(
    sums.map(([, name]) => name),
    ["NOTICES.txt", ...bundles, "swapper.html", "swapper.md", "swapper.png", "swapper.wasm"],
  );
  for (const name of bundles) assert.ok(built(name).includes(first), name);
  assert.match(
    built("swapper.html").toString(),
    /rel="shortcut icon" href="data:image.*disk-prefix" type="text\/plain">swapper</s,
  );
  assert.match(built("swapper.md").toString(), /^---\nauthor: .+\ndate: .+\n---\n\n# Swapper\n/);
  assert.match(
    built("NOTICES.txt").toString(),
    /Kevin Atkinson.*Attribution 4\.0.*Sindre Sorhus.*Bruno Garcia.*Google.*preact.*wasm3.*cubeb.*Valin.*Collin/s,
  );
  assert.match(built("site/index.html").toString(), /rel="manifest".*id="room"/s);
  assert.equal(PNG.sync.read(built("swapper.png")).width, 160);
});

function checkCommand(command) {
  assert.equal(run(scratch, command, "--version"), `${manifest.version}\n`);
  assert.match(run(scratch, command, "--help"), /swapper export DIR/);
  const folder = mkdtempSync(join(scratch, "export"));
  run(folder, command, "export", "new/folder");
  assert.deepEqual(readdirSync(join(folder, "new/folder")), [
    "NOTICES.txt",
    "swapper.html",
    "swapper.wasm",
  ]);
  assert.ok(readFileSync(join(folder, "new/folder/swapper.wasm")).equals(built("swapper.wasm")));
  assert.ok(
    run(scratch, command).includes(join(data, "swapper.html")) &&
      existsSync(join(data, "swapper.html")),
  );
}

function installGlobally(name, ...source) {
  run(scratch, "npm", "install", "--global", "--prefix", join(scratch, name), ...source);
  return join(scratch, name, "bin", "swapper");
}

test("installed from a tarball, the command works, explains mistakes, and keeps its save", async (context) => {
  const tarball = join(clone, run(clone, "npm", "pack", "--silent").trim());
  const command = installGlobally("tarball", tarball);
  checkCommand(command);
  for (const words of [
    ["play"],
    ["--fast"],
    ["export"],
    ["export", tarball],
    ["export", "a", "b"],
    ["native"],
  ]) {
    const { status, stdout, stderr } = spawnSync(command, words, {
      cwd: scratch,
      env,
      encoding: "utf8",
    });
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /^swapper: .+\n$/);
  }

  const display = await startDisplay();
  context.after(() => display.stop());
  const inDisplay = { ...env, DISPLAY: display.env.DISPLAY };
  await inWindow([command, "native"], inDisplay, ({ keyboard }) =>
    startFromHome(keyboard, "Normal"),
  );
  rmSync(join(scratch, "tarball"), { recursive: true });
  await inWindow([installGlobally("upgrade", tarball), "native"], inDisplay, () => undefined);
  assert.equal(turnsIn(readFileSync(join(data, "swapper.disk")), "Normal"), 0);
});

test("with no browser the command says so and fails, and with no data folder it opens its own page", () => {
  const command = join(clone, "build", "cli", "launch", "cli.js");
  const runWith = (more) =>
    spawnSync(process.execPath, [command], { env: { ...env, ...more }, encoding: "utf8" });
  const lost = runWith({ BROWSER: "false" });
  assert.equal(lost.status, 1);
  assert.match(lost.stderr, /no browser could be started; open .*swapper\.html/);
  const homeless = runWith({ XDG_DATA_HOME: join(clone, "README.md") });
  assert.ok(
    homeless.status === 0 && homeless.stdout.includes(join(clone, "build", "swapper.html")),
  );
});

test("installed from a local git URL, into a project or globally, the command works", () => {
  const url = `git+${pathToFileURL(clone).href}`;
  const project = join(scratch, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  run(project, "npm", "install", "--allow-git=all", url);
  checkCommand(join(project, "node_modules", ".bin", "swapper"));
  checkCommand(installGlobally("git", "--allow-git=all", url));
});
