import assert from "node:assert/strict";
import { test } from "node:test";
import { outline } from "../../tools/build/outline.ts";
import { Random } from "../../tools/lib/random.ts";
import { assemble, disassemble, instantiate } from "../../tools/lib/wat.ts";

const outlined = (wasm, isCold = () => true) =>
  assemble(outline(disassemble(wasm).split("\n"), isCold));

/** A random expression that reads and writes a few cells of memory, so that its order matters. */
function expression(random, depth) {
  const next = () => expression(random, depth - 1);
  const address = () => `(i32.const ${9000 + 4 * random.below(2)})`;
  const leaves = [
    () => `(i32.load ${address()})`,
    () => "(local.get 0)",
    () => "(i32.const 70000)",
  ];
  const branches = [
    () => `(i32.sub ${next()} ${next()})`,
    () => `(call $bump ${next()})`,
    () => `(local.tee 0 ${next()})`,
    () => `(i32.xor ${next()} ${next()})`,
  ];
  return random.pick(depth === 0 ? leaves : [...leaves, ...branches, ...branches])();
}

function program(seed) {
  const random = new Random(seed);
  const statements = Array.from(
    { length: 200 },
    () => `(i32.store (i32.const ${9000 + 4 * random.below(2)}) ${expression(random, 3)})
    (local.set 1 (i32.add (i32.mul (local.get 1) (i32.const 31)) (i32.load (i32.const 9000))))`,
  );
  return assemble(`(module (import "env" "memory" (memory 1 1))
    (func $bump (param i32) (result i32)
      (i32.store (i32.const 9000) (i32.add (i32.load (i32.const 9000)) (i32.const 7))) (local.get 0))
    (func (export "run") (param i32) (result i32) (local i32) ${statements.join("\n")} (local.get 1)))`);
}

test("outlined code is shorter, and does the same in the same order", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const [before, after] = [program(seed), outlined(program(seed))];
    assert.ok(after.length < before.length);
    assert.equal(
      instantiate(after).exports.run(seed),
      instantiate(before).exports.run(seed),
      `seed ${seed}`,
    );
  }
});

test("code that runs a great deal is left alone", () => {
  assert.deepEqual(
    outlined(program(1), () => false),
    program(1),
  );
});
