import assert from "node:assert/strict";
import { test } from "node:test";
import { shortenJumps } from "../../tools/build/jumps.ts";
import { Random } from "../../tools/lib/random.ts";
import { assemble, instantiate } from "../../tools/lib/wat.ts";

const TESTS = ["eq", "ne", "lt_s", "lt_u", "gt_s", "gt_u", "le_s", "ge_u", "and"];

/** Blocks, loops and returns in any order. Each statement leaves its mark on the result. */
function statements(random, depth) {
  const mark = () => `(call $mark (i32.const ${random.below(50)}))`;
  if (depth === 0) return mark();
  const inner = () => statements(random, depth - 1);
  const comparison = () =>
    `(i32.${random.pick(TESTS)} (local.get 0) (i32.const ${random.below(7) - 3}))`;
  const condition = () => random.pick([comparison(), `(i32.eqz ${comparison()})`]);
  const isSpent = "(i32.lt_s (local.tee 1 (i32.sub (local.get 1) (i32.const 1))) (i32.const 0))";
  const kinds = [
    mark,
    () => `(if ${condition()} (then ${inner()}))`,
    () => `(if ${condition()} (then ${inner()}) (else ${inner()}))`,
    () => `(if ${condition()} (then (br_if 0 ${condition()}) ${inner()}))`,
    () => `(if ${condition()} (then (return)))`,
    () => `(loop (br_if 0 (i32.eqz ${isSpent})) (if ${condition()} (then ${inner()})))`,
    () => `(block (loop (br_if 1 ${isSpent}) ${inner()} (br 0)) (unreachable))`,
  ];
  return Array.from({ length: 1 + random.below(3) }, () => random.pick(kinds)()).join(" ");
}

const program = (random) =>
  assemble(`(module (global $marks (mut i32) (i32.const 0))
    (func $mark (param i32)
      (global.set $marks (i32.add (i32.mul (global.get $marks) (i32.const 31)) (local.get 0))))
    (func $play (param i32 i32) ${statements(random, 3)})
    (func (export "run") (param i32) (result i32)
      (call $play (local.get 0) (i32.const 3)) (global.get $marks)))`);

test("shortened jumps do what they did, in the same order, in fewer bytes", () => {
  const results = (wasm) => {
    const { run } = instantiate(wasm).exports;
    return Array.from({ length: 9 }, (_, at) => run(at - 4));
  };
  let saved = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const wasm = program(new Random(seed));
    const shortened = shortenJumps(wasm);
    assert.deepEqual(results(shortened), results(wasm), `seed ${seed}`);
    saved += wasm.length - shortened.length;
  }
  assert.ok(saved > 1000, `${saved} bytes`);
});
