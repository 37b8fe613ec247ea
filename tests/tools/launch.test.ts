// The native launcher, on a stand-in player that saves at its exit as the real one does.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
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
import { lockFile } from "../../tools/launch/lock.ts";
import { nativePlayer } from "../../tools/launch/players.ts";
import { CART, inRoot, ROOT } from "../../tools/lib/paths.ts";
import { until } from "../players/turns.ts";
import { diskWith } from "../support/records.ts";
import { TWO_MOVES } from "../support/situations.ts";

const GOOD = diskWith("Normal", { score: 100, cells: TWO_MOVES });
const NEWER = diskWith("Normal", { score: 200, cells: TWO_MOVES });

const STAND_IN = `#!/bin/sh
home=$(dirname "$0")
echo "$1" > "$home/given"
echo $$ > "$home/started"
while [ ! -e "$home/quit" ]; do sleep 0.05; done
mv "$home/quit" swapper.disk
`;

function setUp(context) {
  const folder = mkdtempSync(join(tmpdir(), "swapper-launch-"));
  const data = join(folder, "Données 数据");
  const inFolder = (name) => join(name.startsWith("swapper.") ? data : folder, name);
  const quit = (disk) => replaceFile(inFolder("quit"), disk);
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(nativePlayer(folder), STAND_IN, { mode: 0o755 });
  replaceFile(inFolder("swapper.disk"), GOOD);
  const script = `import { runNative } from "./tools/launch/native.ts"; import { runCommand } from "./tools/lib/command.ts";
    await runCommand("swapper", () => runNative(${JSON.stringify(CART)}, process.argv[1], process.argv[2]));`;
  /** `first` is code that runs before the launcher. */
  const launch = (first = "") => {
    rmSync(inFolder("started"), { force: true });
    // In a process group of its own, as a terminal would start it.
    const command = spawn(
      process.execPath,
      ["--import", "tsx", "--input-type=module", "-e", first + script, folder, data],
      { cwd: ROOT, env: { ...process.env, DISPLAY: ":0" }, detached: true },
    );
    let said = "";
    for (const stream of [command.stdout, command.stderr])
      stream.on("data", (text) => (said += text));
    const ended = once(command, "close").then(([status]) => ({ status, said }));
    const started = async () => {
      await until(() => readIfThere(inFolder("started"))?.length, "the player");
      return Number(readFileSync(inFolder("started")));
    };
    return { pid: command.pid, started, ended };
  };
  return {
    data,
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

test("the lock's file is open for reading too, without which Windows can't lock it", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "swapper-lock-"));
  const lock = await lockFile(join(folder, "swapper.lock"));
  context.after(() => (closeSync(lock), rmSync(folder, { recursive: true })));
  assert.equal(readFileSync(lock, "utf8"), "");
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

test("a step of the clock lets no second player in, nor does the first's outliving its launcher", async (context) => {
  const { launch, quit, save } = setUp(context);
  const first = launch();
  await first.started();
  const anHourOn = "const now = Date.now; Date.now = () => now() + 3_600_000;";
  assert.match((await launch(anHourOn).ended).said, /already running/);
  process.kill(first.pid, "SIGKILL");
  await first.ended;
  assert.match((await launch().ended).said, /already running/);
  quit(NEWER);
  await until(() => String(save()) === String(NEWER), "the save");
  quit(NEWER);
  assert.equal((await launch().ended).status, 0);
});

test("an older release's lock file holds nothing", async (context) => {
  const { launch, quit, inFolder } = setUp(context);
  writeFileSync(inFolder("swapper.lock"), JSON.stringify({ pids: [process.pid], bootedAt: 0 }));
  quit(NEWER);
  assert.equal((await launch().ended).status, 0);
});

test("the player is given no letter of the data folder's name", async (context) => {
  const { launch, quit, save, inFolder } = setUp(context);
  quit(NEWER);
  await launch().ended;
  assert.deepEqual([readFileSync(inFolder("given"), "utf8"), save()], ["swapper.wasm\n", NEWER]);
});

test("a processor that has no player is named, and the page is pointed to", async (context) => {
  const { launch } = setUp(context);
  const { status, said } = await launch(
    'Object.defineProperty(process, "arch", { value: "riscv64" });',
  ).ended;
  assert.equal(status, 1);
  assert.match(said, /^swapper: .*no native player for \w+ on riscv64; play in the page.*\n$/);
});

test("a data folder that is removed during play is told of, and gets back the save that it had", async (context) => {
  const { launch, quit, save, data } = setUp(context);
  const sitting = launch();
  await sitting.started();
  rmSync(data, { recursive: true });
  quit(NEWER);
  assert.match((await sitting.ended).said, /was removed during play.*from before it is back in/);
  assert.deepEqual(save(), GOOD);
});

test(
  "a full disk is told of, with what became of the save",
  { skip: process.platform !== "linux" },
  async (context) => {
    const { launch, quit, save } = setUp(context);
    const fillDuring = async (written) => {
      const sitting = launch();
      await sitting.started();
      execFileSync("prlimit", [`--pid=${sitting.pid}`, "--fsize=0"]);
      quit(written);
      return (await sitting.ended).said;
    };
    const fill = `(await import("node:child_process")).execFileSync("prlimit", ["--pid=" + process.pid, "--fsize=0"]);`;
    assert.match((await launch(fill).ended).said, /the disk is full.*any save there is as it was/);
    assert.deepEqual(save(), GOOD);
    assert.match(
      await fillDuring(new Uint8Array()),
      /not be saved \(the disk is full.*put back at the next start/,
    );
    const next = await fillDuring(NEWER);
    assert.match(next, /last good one is back.*The game is saved, but its spare copy is not/s);
    assert.deepEqual(save(), NEWER);
  },
);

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
