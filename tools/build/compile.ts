import { readFileSync, writeFileSync } from "node:fs";
import { packAssets } from "../assets/pack.ts";
import { Problem } from "../lib/command.ts";
import { CART, CHECKED_CART, inRoot, ROOT } from "../lib/paths.ts";
import { instantiate } from "../lib/wat.ts";
import { poolConstants } from "./constants.ts";
import { faultsOf, faultsOfCode } from "./inspect.ts";
import { optimise, renumberFunctions } from "./optimise.ts";
import { outlineColdCode } from "./outline.ts";
import { packData, type Packed } from "./pack-data.ts";
import { precompute } from "./precompute.ts";

/** The compiler's output, which the later steps make smaller. */
const COMPILED = inRoot("build/compiled.wasm");

export async function compile(...options: string[]): Promise<void> {
  // Loaded only when needed: it takes a second, and takes over uncaught exceptions.
  const { default: asc } = await import("assemblyscript/asc");
  const { error, stderr } = await asc.main([...options, "--baseDir", ROOT]);
  if (error) throw new Problem(`the compiler failed\n${stderr.toString()}`);
}

function refuseIfUnfit(faults: string[]): void {
  if (faults.length > 0) throw new Problem(`the cart is unfit: ${faults.join("; ")}`);
}

/** Builds `build/cart.wasm`, unless it would be unfit for WASM-4. */
export async function buildCart(): Promise<Packed> {
  const assets = packAssets();
  await compile("--target", "release");
  const compiled = readFileSync(COMPILED);
  refuseIfUnfit(faultsOfCode(compiled));
  const { code, image } = precompute(compiled);
  writeFileSync(COMPILED, code);
  optimise(COMPILED);
  writeFileSync(COMPILED, outlineColdCode({ code: readFileSync(COMPILED), image }));
  renumberFunctions(COMPILED);
  const cart = packData({ code: poolConstants(readFileSync(COMPILED)), image }, assets);
  refuseIfUnfit(faultsOf(cart.wasm));
  writeFileSync(CART, cart.wasm);
  return cart;
}

/** Builds the cart with assertions and bounds checks, for the headless console. */
export async function buildCheckedCart(): Promise<Uint8Array> {
  packAssets();
  await compile("--target", "checked");
  return readFileSync(CHECKED_CART);
}

/** The address at which the cart's data and state end, as the compiler lays them out. */
export async function memoryInUse(): Promise<number> {
  const probe = inRoot("build/generated/memory-end.ts");
  const output = inRoot("build/memory-end.wasm");
  writeFileSync(probe, "export function memoryEnd(): usize { return __data_end; }\n");
  await compile(probe, "--target", "release", "--outFile", output);
  const { exports } = instantiate(readFileSync(output));
  return (exports.memoryEnd as () => number)();
}
