// The second build of the cart's source, which `assembly/observer/` describes.

import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { Problem } from "../lib/command.ts";
import { inRoot, ROOT } from "../lib/paths.ts";
import { precompute, type Precomputed } from "./precompute.ts";

const ASC = inRoot("node_modules/assemblyscript/bin/asc.js");
const COMPILED = inRoot("build/compiled-observer.wasm");
const ENTRIES = ["assembly/index.ts", "assembly/observer/index.ts"];

/** In a process of its own, so that the cart can be compiled meanwhile. The assets must be packed. */
export async function compileObserver(): Promise<Precomputed> {
  const options = ["--target", "release", "--use", "OBSERVER=1", "--outFile", COMPILED];
  await promisify(execFile)(process.execPath, [ASC, ...ENTRIES, ...options], { cwd: ROOT }).catch(
    ({ stderr }: { stderr: string }) => {
      throw new Problem(`the compiler failed on the observer\n${stderr}`);
    },
  );
  return precompute(readFileSync(COMPILED));
}
