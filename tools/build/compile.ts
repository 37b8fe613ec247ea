import { readFileSync, writeFileSync } from "node:fs";
import { packAssets } from "../assets/pack.ts";
import { Problem } from "../lib/command.ts";
import { buildOnce } from "../lib/once.ts";
import { CART, CHECKED_CART, inRoot, OBSERVER, ROOT } from "../lib/paths.ts";
import { shareBases } from "./bases.ts";
import { nestConditions } from "./conditions.ts";
import { poolConstants } from "./constants.ts";
import { type Facts, factsOf, writeFacts } from "./facts.ts";
import { faultsOf, faultsOfCode, faultsOfMemory, faultsOfTable } from "./inspect.ts";
import { shortenJumps } from "./jumps.ts";
import { firstDifference } from "./lockstep.ts";
import { compileObserver, OBSERVER_TEXT, RELEASE_OF_BOTH } from "./observer.ts";
import { optimise, renumberFunctions } from "./optimise.ts";
import { outlineColdCode } from "./outline.ts";
import { checkUnpacking, packData, withSegment } from "./pack-data.ts";
import { precompute } from "./precompute.ts";

/** The compiler's output, and its code as the later steps make it smaller. */
const COMPILED = inRoot("build/compiled.wasm");
const SHRUNK = inRoot("build/shrunk.wasm");

export const RELEASE = [...RELEASE_OF_BOTH, "--transform", inRoot("tools/build/dispatch.ts")];
const COMPILED_TEXT = inRoot("build/compiled.wat");

/** All that a build of the cart's source reads. */
export const CART_INPUTS = [
  ...["assembly", "assets", "asconfig.json"],
  ...["console", "words", "assets", "build"].map((folder) => `tools/${folder}`),
];

export interface Cart {
  wasm: Uint8Array;
  /** The bytes of the file that each asset takes. */
  assetSizes: Record<string, number>;
  /** The bytes between the end of its state and the mailbox. */
  freeMemory: number;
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

/** Whether the finished cart and the observer do what the compiler's output does, in every mode. */
function faultsInPlay(
  builds: Record<"compiled" | "cart" | "observer", Uint8Array>,
  { MODES }: Facts,
): string[] {
  const played = new Set<number>();
  const difference = firstDifference(
    {
      "the compiler's output": builds.compiled,
      "the finished cart": builds.cart,
      "the observer": builds.observer,
    },
    ([, , { exports }]) => {
      const { isPlaying, modeTag } = exports as Record<string, () => number>;
      if (isPlaying()) played.add(modeTag());
    },
  );
  if (difference) return [difference];
  const unplayed = MODES.filter(({ tag }) => !played.has(tag));
  return unplayed.map(({ title }) => `the build's walks never reach ${title}`);
}

function shrink(code: Uint8Array, segment: string): Uint8Array {
  writeFileSync(SHRUNK, code);
  optimise(SHRUNK);
  const outlined = outlineColdCode(shareBases(readFileSync(SHRUNK)), segment);
  writeFileSync(SHRUNK, nestConditions(outlined));
  renumberFunctions(SHRUNK);
  return poolConstants(shortenJumps(readFileSync(SHRUNK)));
}

async function compileCart(): Promise<Omit<Cart, "wasm">> {
  const assets = packAssets();
  const observing = compileObserver();
  // A mistake in the source is told once, for the cart.
  observing.catch(() => undefined);
  await compile(...RELEASE, "--textFile", COMPILED_TEXT);
  const compiled = readFileSync(COMPILED);
  refuseIfUnfit(faultsOfCode(compiled));
  const { code, image } = precompute(compiled);
  const observer = await observing;
  const facts = factsOf(observer);
  refuseIfUnfit(faultsOfMemory(image, observer.image, facts));
  refuseIfUnfit(
    faultsOfTable(readFileSync(COMPILED_TEXT, "utf8"), readFileSync(OBSERVER_TEXT, "utf8")),
  );
  const { segment, assetSizes } = packData(image, assets);
  checkUnpacking({ code, image }, segment);
  const wasm = withSegment(shrink(code, segment), segment);
  refuseIfUnfit(faultsOf(wasm));
  const builds = { compiled, cart: wasm, observer: withSegment(observer.code, segment) };
  refuseIfUnfit(faultsInPlay(builds, facts));
  writeFileSync(CART, wasm);
  writeFileSync(OBSERVER, observer.code);
  writeFacts(facts);
  return { assetSizes, freeMemory: facts.MAILBOX.at - facts.MEMORY_END };
}

/** Builds `build/cart.wasm`, its observer and the page's facts, unless the cart would be unfit. */
export async function buildCart(): Promise<Cart> {
  const outputs = [CART, OBSERVER, "build/generated"];
  const sizes = await buildOnce({ name: "cart", inputs: CART_INPUTS, outputs }, compileCart);
  return { wasm: readFileSync(CART), ...sizes };
}

/** Builds the cart with assertions and bounds checks, for the headless console. */
export function buildCheckedCart(): Promise<void> {
  return buildOnce({ name: "checked", inputs: CART_INPUTS, outputs: [CHECKED_CART] }, () => {
    packAssets();
    return compile("--target", "checked");
  });
}
