import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compile } from "../../tools/build/compile.ts";
import { checkUnpacking, packData, withSegment } from "../../tools/build/pack-data.ts";
import { Console } from "../../tools/console/console.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { Random } from "../../tools/lib/random.ts";

const output = inRoot("build/unpacker.wasm");
await compile("--config", inRoot("tests/tools/assembly/asconfig.json"), "--outFile", output);
const code = readFileSync(output);

/** The cart's unpacker, with nothing but this data in its memory. */
const cartHolding = (image) => withSegment(code, packData(image, []).segment);

function noise(random, length) {
  return Uint8Array.from({ length }, () => 1 + random.below(255));
}

const asset = (name, bytes) => ({ name, bytes });

test("the cart's unpacker restores seeded mixes of noise, runs and repeats", () => {
  for (let seed = 1; seed <= 25; seed++) {
    const random = new Random(seed);
    const parts = [noise(random, 20 + random.below(300)), Buffer.from("SWAP TWO NEIGHBOURS")];
    for (let count = random.below(30); count > 0; count--) {
      const run = Buffer.alloc(random.below(900), random.below(3));
      const part = random.pick([
        run,
        noise(random, random.below(40)),
        random.pick(parts.slice(-2)),
      ]);
      parts.splice(random.below(parts.length + 1), 0, part);
    }
    const data = Buffer.concat(parts);
    const { memory } = new Console(new WebAssembly.Module(cartHolding(data)));
    const expected = Buffer.concat([Buffer.alloc(6560), data], memory.length);
    assert.ok(expected.equals(memory), `seed ${seed}`);
  }
});

test("an asset's size is what it adds to the file", () => {
  const random = new Random(1);
  const [first, last, repeat] = [noise(random, 500), noise(random, 700), Buffer.alloc(900, 7)];
  const sizeWith = (...parts) => cartHolding(Buffer.concat(parts)).length;
  const { assetSizes } = packData(Buffer.concat([repeat, first, last]), [
    asset("REPEAT", repeat),
    asset("FIRST", first),
    asset("LAST", last),
  ]);
  assert.ok(Math.abs(assetSizes.FIRST - (sizeWith(repeat, first) - sizeWith(repeat))) <= 3);
  assert.ok(
    Math.abs(assetSizes.LAST - (sizeWith(repeat, first, last) - sizeWith(repeat, first))) <= 3,
  );
  assert.ok(assetSizes.REPEAT < 10);
});

test("data that leaves no room to unpack it is refused", () => {
  const random = new Random(1);
  // Zeros, which shrink to nothing, and then noise, which grows, up to the end of memory.
  const data = Buffer.concat([Buffer.alloc(55_970), noise(random, 3000)]);
  assert.throws(
    () => checkUnpacking({ code, image: data }, packData(data, []).segment),
    /too full/,
  );
});
