// The native launcher, on a stand-in player that saves at its exit as the real one does.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import semver from "semver";
import { readIfThere, replaceFile } from "../../tools/launch/files.ts";
import { Lock } from "../../tools/launch/lock.ts";
import { nativePlayer } from "../../tools/launch/native.ts";
import { CART, inRoot, ROOT } from "../../tools/lib/paths.ts";
import { until } from "../players/turns.ts";
import { diskWith } from "../support/records.ts";
import { TWO_MOVES } from "../support/situations.ts";

const GOOD = diskWith("Normal", { score: 100, cells: TWO_MOVES });
const NEWER = diskWith("Normal", { score: 200, cells: TWO_MOVES });

const STAND_IN = `#!/bin/sh
folder=$(dirname "$1")
echo $$ > "$folder/started"
while [ ! -e "$folder/quit" ]; do sleep 0.05; done
mv "$folder/quit" "$folder/swapper.disk"
`;

function setUp(context) {
  const folder = mkdtempSync(join(tmpdir(), "swapper-launch-"));
  const inFolder = (name) => join(folder, name);
  const quit = (disk) => replaceFile(inFolder("quit"), disk);
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(nativePlayer(folder), STAND_IN, { mode: 0o755 });
  writeFileSync(inFolder("swapper.disk"), GOOD);
  const script = `import { runNative } from "./tools/launch/native.ts"; import { runCommand } from "./tools/lib/command.ts";
    await runCommand("swapper", () => runNative(${JSON.stringify(CART)}, process.argv[1], process.argv[1]));`;
  const launch = () => {
    rmSync(inFolder("started"), { force: true });
    // In a process group of its own, as a terminal would start it.
    const command = spawn(
      process.execPath,
      ["--import", "tsx", "--input-type=module", "-e", script, folder],
      { cwd: ROOT, env: { ...process.env, DISPLAY: ":0" }, detached: true },
    );
    let said = "";
    for (const stream of [command.stdout, command.stderr])
      stream.on("data", (text) => (said += text));
    const ended = once(command, "close").then(([status]) => ({ status, said }));
    const started = async () => {
      await until(
        () =>
          readIfThere(inFolder("started"))?.length &&
          JSON.parse(readFileSync(inFolder("swapper.lock"))).pids.length === 2,
        "the player",
      );
      return Number(readFileSync(inFolder("started")));
    };
    return { pid: command.pid, started, ended };
  };
  return {
    inFolder,
    quit,
    launch,
    save: () => Uint8Array.from(readFileSync(inFolder("swapper.disk"))),
  };
}

test("Ctrl-C and a closed terminal don't reach the player, and a second copy is refused", async (context) => {
  const { launch, quit, save } = setUp(context);
  const first = launch();
  await first.started();
  for (const signal of ["SIGINT", "SIGHUP"]) process.kill(-first.pid, signal);
  const second = await launch().ended;
  assert.deepEqual([second.status, /already running/.test(second.said)], [1, true]);
  quit(NEWER);
  const { status, said } = await first.ended;
  assert.deepEqual([status, /press Escape/.test(said), save()], [0, true, NEWER]);
});

test("a crash leaves no lock stuck", async (context) => {
  const { launch, quit } = setUp(context);
  const crashed = launch();
  const player = await crashed.started();
  process.kill(player, "SIGKILL");
  assert.match((await crashed.ended).said, /failed \(SIGKILL/);
  quit(NEWER);
  assert.equal((await launch().ended).status, 0);
});

test("a lock whose processes are gone, or from before a restart, is taken over", (context) => {
  const path = setUp(context).inFolder("swapper.lock");
  const lock = new Lock(path);
  assert.throws(() => new Lock(path), /already running/);
  const held = JSON.parse(readFileSync(path));
  for (const stale of [{ ...held, pids: [spawnSync("true").pid] }, { ...held, bootedAt: 0 }, ""]) {
    writeFileSync(path, JSON.stringify(stale));
    assert.doesNotThrow(() => new Lock(path));
  }
  lock.release();
});

test("a write that fails is undone, with a message, after the sitting or before the next", async (context) => {
  const { launch, quit, save, inFolder } = setUp(context);
  quit(new Uint8Array());
  const failed = await launch().ended;
  assert.deepEqual(
    [failed.status, /could not be saved/.test(failed.said), save()],
    [1, true, GOOD],
  );
  writeFileSync(inFolder("swapper.disk"), NEWER.subarray(0, 20));
  const next = launch();
  await next.started();
  assert.deepEqual(save(), GOOD);
  quit(NEWER);
  assert.match((await next.ended).said, /last good one is back/);
});

test("a save that can't be written is found before playing", async (context) => {
  const { launch, inFolder } = setUp(context);
  rmSync(inFolder("swapper.disk"));
  mkdirSync(inFolder("swapper.disk"));
  assert.match((await launch().ended).said, /swapper\.disk can't be written/);
  assert.ok(!existsSync(inFolder("started")));
});

test("a copy of a read-only file can be replaced again", (context) => {
  const path = setUp(context).inFolder("page");
  writeFileSync(path, "old", { mode: 0o444 });
  replaceFile(path, Buffer.from("new"));
  assert.deepEqual([readFileSync(path, "utf8"), statSync(path).mode & 0o200], ["new", 0o200]);
});

test("every Node that the package allows suits every package that it installs", () => {
  const { packages } = JSON.parse(readFileSync(inRoot("package-lock.json"), "utf8"));
  const ours = JSON.parse(readFileSync(inRoot("package.json"), "utf8")).engines.node;
  for (const [name, { engines }] of Object.entries(packages))
    assert.ok(semver.subset(ours, engines?.node ?? "*"), `${name} needs ${engines?.node}`);
});
