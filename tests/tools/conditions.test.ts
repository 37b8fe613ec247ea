import assert from "node:assert/strict";
import { test } from "node:test";
import { nestConditions } from "../../tools/build/conditions.ts";
import { Random } from "../../tools/lib/random.ts";
import { assemble, instantiate } from "../../tools/lib/wat.ts";

/** Each leaf tests a bit of the argument, and leaves its mark on the result. */
function condition(random, depth) {
  const next = () => condition(random, depth - 1);
  const constant = () => `(i32.const ${random.below(2)})`;
  if (depth === 0)
    return `(call $mark (i32.and (local.get 0) (i32.const ${1 << random.below(4)})))`;
  return random.pick([
    () => `(if (result i32) ${next()} (then ${next()}) (else ${constant()}))`,
    () => `(if (result i32) ${next()} (then ${constant()} (br 0)) (else ${constant()}))`,
    () => `(i32.eqz ${next()})`,
  ])();
}

function program(random) {
  const body = () =>
    random.pick(["(drop (call $mark (i32.const 9)))", "(br $out)", "(br 0)"]) +
    random.pick(["", "", ") (else (drop (call $mark (i32.const 5)))"]);
  const statements = Array.from(
    { length: 6 },
    () => `(if ${condition(random, 2)} (then ${body()}))`,
  );
  return assemble(`(module (global $marks (mut i32) (i32.const 0))
    (func $mark (param i32) (result i32)
      (global.set $marks (i32.add (i32.mul (global.get $marks) (i32.const 31)) (i32.add (local.get 0) (i32.const 1))))
      (local.get 0))
    (func (export "run") (param i32) (result i32) (block $out ${statements.join(" ")}) (global.get $marks)))`);
}

test("nested conditions do what they did, in the same order, in fewer bytes", () => {
  const results = (wasm) => {
    const { run } = instantiate(wasm).exports;
    return Array.from({ length: 16 }, (_, bits) => run(bits));
  };
  let saved = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const wasm = program(new Random(seed));
    const nested = nestConditions(wasm);
    assert.deepEqual(results(nested), results(wasm), `seed ${seed}`);
    saved += wasm.length - nested.length;
  }
  assert.ok(saved > 200);
});
