import { readFileSync, writeFileSync } from "node:fs";
import { packAssets } from "../assets/pack.ts";
import { cartEnum } from "../lib/asset-files.ts";
import { Problem } from "../lib/command.ts";
import { HEADER } from "../lib/disk-file.ts";
import { CART, CHECKED_CART, inRoot, ROOT } from "../lib/paths.ts";
import { instantiate } from "../lib/wat.ts";
import { shareBases } from "./bases.ts";
import { poolConstants } from "./constants.ts";
import { faultsOf, faultsOfCode } from "./inspect.ts";
import { firstDifference } from "./lockstep.ts";
import { optimise, renumberFunctions } from "./optimise.ts";
import { outlineColdCode } from "./outline.ts";
import { checkUnpacking, packData, withSegment } from "./pack-data.ts";
import { precompute } from "./precompute.ts";

/** The compiler's output, which the later steps make smaller. */
const COMPILED = inRoot("build/compiled.wasm");

export interface Cart {
  wasm: Uint8Array;
  /** The bytes of the file that each asset takes. */
  assetSizes: Record<string, number>;
}

export async function compile(...options: string[]): Promise<void> {
  // Loaded only when needed: it takes a second, and takes over uncaught exceptions.
  const { default: asc } = await import("assemblyscript/asc");
  const { error, stderr } = await asc.main([...options, "--baseDir", ROOT]);
  if (error) throw new Problem(`the compiler failed\n${stderr.toString()}`);
}

function refuseIfUnfit(faults: string[]): void {
  if (faults.length > 0) throw new Problem(`the cart is unfit: ${faults.join("; ")}`);
}

/** Whether the finished cart does what the compiler's output does, in every mode. */
function faultsOfSteps(compiled: Uint8Array, cart: Uint8Array): string[] {
  const tags = cartEnum("assembly/app/save/tags.ts", "Tag");
  const unplayed = new Map(
    [...tags]
      .filter(([, tag]) => tag >= Number(tags.get("Normal")))
      .map(([name, tag]) => [tag, name]),
  );
  const difference = firstDifference(compiled, cart, ({ disk }) => {
    for (let at = HEADER; at < disk.length; at += disk[at + 1] + 4) unplayed.delete(disk[at]);
  });
  if (difference) return [`beside the compiler's output, ${difference}`];
  return [...unplayed.values()].map((mode) => `the build's walks never reach ${mode}`);
}

/** Builds `build/cart.wasm`, unless it would be unfit for WASM-4. */
export async function buildCart(): Promise<Cart> {
  const assets = packAssets();
  await compile("--target", "release");
  const compiled = readFileSync(COMPILED);
  refuseIfUnfit(faultsOfCode(compiled));
  const { code, image } = precompute(compiled);
  const { segment, assetSizes } = packData(image, assets);
  checkUnpacking({ code, image }, segment);
  writeFileSync(COMPILED, code);
  optimise(COMPILED);
  writeFileSync(COMPILED, outlineColdCode(shareBases(readFileSync(COMPILED)), segment));
  renumberFunctions(COMPILED);
  const wasm = withSegment(poolConstants(readFileSync(COMPILED)), segment);
  refuseIfUnfit(faultsOf(wasm));
  refuseIfUnfit(faultsOfSteps(compiled, wasm));
  writeFileSync(CART, wasm);
  return { wasm, assetSizes };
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
