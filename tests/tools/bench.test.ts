import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addMeter } from "../../tools/bench/meter.ts";
import { sectionSizes } from "../../tools/bench/size.ts";
import { Work } from "../../tools/bench/work.ts";
import { CART } from "../../tools/lib/paths.ts";
import { assemble } from "../../tools/lib/wat.ts";
import { measure } from "../bench/targets.ts";
import { Player } from "../support/player.ts";

test("the meter counts a frame's instructions and pixels exactly", () => {
  const cart = assemble(`(module
    (import "env" "rect" (func $rect (param i32 i32 i32 i32)))
    (func (export "update") (local $n i32)
      loop local.get $n i32.const 1 i32.add local.tee $n i32.const 10 i32.lt_u br_if 0 end
      i32.const 0 if nop nop else i32.const 0 i32.const 0 i32.const 5 i32.const 4 call $rect end))`);
  const work = new Work();
  new Player({ cart: addMeter(cart), watch: work.count });
  assert.equal(work.worst, 1 + 10 * 7 + 2 + 5 + 5 * 4);
});

test("a cart's code and data are told apart from the rest, to the byte", () => {
  const cart = assemble(`(module (memory 1)
    (func ${"nop ".repeat(200)}) (data (i32.const 0) "${"x".repeat(300)}"))`);
  // Each has 3 bytes of heading and a count. The function has a size, no locals and an end; the
  // segment has flags, an address of 3 bytes and a size. The rest: header, type, function, memory.
  assert.deepEqual(sectionSizes(cart), {
    code: 3 + 1 + 2 + 1 + 200 + 1,
    data: 3 + 1 + 1 + 3 + 2 + 300,
    other: 8 + 6 + 4 + 5,
  });
});

test("a short run of the benchmark meets every target", () => {
  assert.deepEqual(
    measure(readFileSync(CART), 2).filter(({ value, target }) => !(value <= target)),
    [],
  );
});
