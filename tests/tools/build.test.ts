import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ESLint } from "eslint";
import { faultsOf, faultsOfMemory, faultsOfTable } from "../../tools/build/inspect.ts";
import { firstDifference } from "../../tools/build/lockstep.ts";
import { manifest } from "../../tools/lib/manifest.ts";
import { CART, inRoot, ROOT } from "../../tools/lib/paths.ts";
import { assemble } from "../../tools/lib/wat.ts";
import { verdict } from "../../tools/test/suites.ts";
import { HEADER } from "../support/disk.ts";

const cartWith = (body, more = "") =>
  assemble(
    `(module (import "env" "memory" (memory 1 1)) ${more} (func (export "update") ${body}))`,
  );

test("the build accepts the cart, and refuses one that is too big, allocates or imports too much", () => {
  assert.deepEqual(faultsOf(readFileSync(CART)), []);
  assert.match(faultsOf(cartWith("nop ".repeat(65536))).join(), /over WASM-4's limit/);
  assert.match(faultsOf(cartWith("i32.const 1 memory.grow drop")).join(), /allocates/);
  assert.match(
    faultsOf(cartWith("", '(import "env" "abort" (func))')).join(),
    /imports env\.abort/,
  );
  assert.match(faultsOf(cartWith("v128.const i64x2 0 0 drop")).join(), /SIMD/);
});

test("the build lets a global be set at instantiation, but not in play", () => {
  const setter = "(global (mut i32) (i32.const 0)) (func $set i32.const 1 global.set 0)";
  assert.deepEqual(faultsOf(cartWith("", `${setter} (start $set)`)), []);
  assert.match(faultsOf(cartWith("call $set", setter)).join(), /state in a global/);
  assert.match(
    faultsOf(cartWith("", `${setter} (table 1 funcref) (elem (i32.const 0) $set)`)).join(),
    /state in a global/,
  );
});

test("the build refuses an observer with other memory, and memory that reaches the mailbox", () => {
  const faults = (last, MEMORY_END) =>
    faultsOfMemory(Buffer.of(1, 2), Buffer.of(1, last), { MEMORY_END, MAILBOX: { at: 0xfff8 } });
  assert.deepEqual(faults(2, 0xfff8), []);
  assert.match(faults(3, 0xfff8).join(), /observer's memory differs/);
  assert.match(faults(2, 0xfff9).join(), /mailbox/);
});

test("the build refuses an observer whose function values are in another order", () => {
  const table = (names) => `(module\n (elem $0 (i32.const 1) ${names})\n)`;
  assert.deepEqual(faultsOfTable(table("$a $b $c"), table("$a $b $c")), []);
  assert.match(faultsOfTable(table("$a $b $c"), table("$a $c $b")).join(), /in the place of \$b/);
  assert.equal(faultsOfTable("(module)", "(module)").length, 1);
});

test("playing carts in step finds a difference of memory, drawing or sound", () => {
  const calls = ["rect", "tone"]
    .map((name) => `(import "env" "${name}" (func $${name} (param i32 i32 i32 i32)))`)
    .join("");
  const onLeft = (body) =>
    cartWith(`(if (i32.eq (i32.load8_u (i32.const 0x16)) (i32.const 16)) (then ${body}))`, calls);
  const four = "(i32.const 3)".repeat(4);
  assert.equal(firstDifference({ first: onLeft(""), second: onLeft("nop") }), undefined);
  for (const [sign, body] of [
    [/memory of third/, "(i32.store (i32.const 65000) (i32.const 1))"],
    [/drawing/, `(call $rect ${four})`],
    [/sound/, `(call $tone ${four})`],
  ])
    assert.match(
      firstDifference({ first: onLeft(""), second: onLeft(""), third: onLeft(body) }),
      sign,
    );
});

test("the manifest agrees with the package and the disk, and keeps its prefix", () => {
  const { version, description } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
  assert.deepEqual([manifest.version, manifest.description], [version, description]);
  assert.deepEqual([manifest.saveFormat, manifest.diskPrefix], [HEADER[3], "swapper"]);
});

test("the linter refuses imports that run the wrong way", async () => {
  const eslint = new ESLint({ cwd: ROOT });
  const refuses = async (file, path) => {
    const [{ messages }] = await eslint.lintText(`export * from "${path}";\n`, {
      filePath: file,
    });
    return messages.some(({ ruleId }) => ruleId === "no-restricted-imports");
  };
  assert.ok(await refuses("assembly/match3/x.ts", "../games/swapper/swapper"));
  assert.ok(await refuses("assembly/games/duel/x.ts", "../swapper/swapper"));
  assert.ok(await refuses("assembly/games/duel/x.ts", "../../ui/font"));
  assert.ok(await refuses("assembly/games/duel/x.ts", "../../../build/generated/art"));
  assert.ok(await refuses("assembly/screens/x.ts", "../app/session"));
  assert.ok(!(await refuses("assembly/games/duel/x.ts", "../../match3/board")));
  assert.ok(await refuses("assembly/app/x.ts", "../observer/game"));
  assert.ok(await refuses("page/x.ts", "../tools/lib/random.ts"));
  assert.ok(await refuses("page/ui/x.tsx", "../../tools/lib/random.ts"));
  assert.ok(await refuses("page/host/x.ts", "../engine/seen.ts"));
  assert.ok(await refuses("page/games/kinds/x.ts", "../../storage/saves.ts"));
  assert.ok(await refuses("page/storage/x.ts", "../ui/sheet.tsx"));
  assert.ok(await refuses("page/session/x.ts", "../ui/sheet.tsx"));
  assert.ok(await refuses("page/features/today/x.ts", "../results/result.tsx"));
  assert.ok(await refuses("page/features/x.ts", "./results/result.tsx"));
  assert.ok(!(await refuses("page/features/today/x.ts", "../app.ts")));
  assert.ok(!(await refuses("page/session/x.ts", "../storage/saves.ts")));
  assert.ok(await refuses("tools/words/x.ts", "../assets/module.ts"));
  assert.ok(await refuses("tools/assets/x.ts", "../puzzles/search.ts"));
  assert.ok(await refuses("tools/release/x.ts", "../../tests/support/scenes.ts"));
  assert.ok(!(await refuses("tools/assets/x.ts", "../words/choose.ts")));
});

test("the linter refuses any clock in the page but its one", async () => {
  const eslint = new ESLint({ cwd: ROOT });
  const faultsOf = async (file, value) =>
    (await eslint.lintText(`export const x = ${value};\n`, { filePath: file }))[0].errorCount;
  for (const value of ["new Date()", "Date.now()", "performance.now()", "setTimeout(alert)"])
    assert.deepEqual(
      [await faultsOf("page/x.ts", value), await faultsOf("page/host/clock.ts", value)],
      [1, 0],
    );
});

test("the linter refuses a cycle of imports", async () => {
  const [{ messages }] = await new ESLint({ cwd: ROOT }).lintText('export * from "./quest";\n', {
    filePath: inRoot("assembly/games/quest/advice.ts"),
  });
  assert.deepEqual(
    messages.map(({ ruleId }) => ruleId),
    ["import/no-cycle"],
  );
});

test("a suite that runs no test, or dies, fails the run", (context) => {
  context.mock.method(console, "log", () => undefined);
  assert.equal(verdict("suite", { passed: 0, failed: 0 }, true).failed, 1);
  assert.equal(verdict("suite", { passed: 5, failed: 0 }, false).failed, 1);
  assert.equal(verdict("suite", { passed: 5, failed: 0 }, true).failed, 0);
});
