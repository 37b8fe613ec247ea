import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { packAssets } from "../assets/pack.ts";
import { Console } from "../console/console.ts";
import { Problem } from "../lib/command.ts";
import { CART, CHECKED_CART, inRoot, ROOT } from "../lib/paths.ts";
import { faultsOf } from "./inspect.ts";
import { shrink } from "./shrink.ts";

export async function compile(...options: string[]): Promise<void> {
  // Loaded only when needed: it takes a second, and takes over uncaught exceptions.
  const { default: asc } = await import("assemblyscript/asc");
  const { error, stderr } = await asc.main([...options, "--baseDir", ROOT]);
  if (error) throw new Problem(`the compiler failed\n${stderr.toString()}`);
}

/** Builds `build/cart.wasm`, and leaves none behind if it is unfit for WASM-4. */
export async function buildCart(): Promise<Uint8Array> {
  packAssets();
  await compile("--target", "release");
  shrink(CART);
  const wasm = readFileSync(CART);
  const faults = faultsOf(wasm);
  if (faults.length > 0) {
    rmSync(CART);
    throw new Problem(`the cart is unfit: ${faults.join("; ")}`);
  }
  return wasm;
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
  const { exports } = new Console(new WebAssembly.Module(readFileSync(output)));
  return (exports.memoryEnd as () => number)();
}
