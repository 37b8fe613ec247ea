// The second build of the cart's source, which `assembly/observer/` describes.

import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { Problem } from "../lib/command.ts";
import { inRoot, ROOT } from "../lib/paths.ts";
import { precompute, type Precomputed } from "./precompute.ts";

const ASC = inRoot("node_modules/assemblyscript/bin/asc.js");
const COMPILED = inRoot("build/compiled-observer.wasm");
export const OBSERVER_TEXT = inRoot("build/compiled-observer.wat");
export const RELEASE_OF_BOTH = [
  "--target",
  "release",
  "--transform",
  inRoot("tools/build/source-order.ts"),
];
const ENTRIES = ["assembly/index.ts", "assembly/observer/index.ts"];

/** In a process of its own, so that the cart can be compiled meanwhile. The assets must be packed. */
export async function compileObserver(): Promise<Precomputed> {
  const options = [
    ...RELEASE_OF_BOTH,
    "--use",
    "OBSERVER=1",
    "--outFile",
    COMPILED,
    "--textFile",
    OBSERVER_TEXT,
  ];
  await promisify(execFile)(process.execPath, ["--import", "tsx", ASC, ...ENTRIES, ...options], {
    cwd: ROOT,
  }).catch(({ stderr }: { stderr: string }) => {
    throw new Problem(`the compiler failed on the observer\n${stderr}`);
  });
  return precompute(readFileSync(COMPILED));
}
