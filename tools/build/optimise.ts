import { execFileSync } from "node:child_process";
import { inRoot } from "../lib/paths.ts";

const WASM_OPT = inRoot("node_modules/binaryen/bin/wasm-opt");

/** Only what the native player's interpreter can run. */
const FEATURES = [
  "--mvp-features",
  "--enable-bulk-memory",
  "--enable-sign-ext",
  "--enable-mutable-globals",
];

const OPTIONS = [
  ...["--zero-filled-memory", "--low-memory-unused", "--traps-never-happen"],
  // Inlines field setters, which the compiler leaves as calls.
  ...["--always-inline-max-function-size", "3", "--gufa", "-Oz"],
  // Rebuilds all control flow, which drops many jumps.
  ...["--flatten", "--rereloop", "-Oz", "-Oz", "--code-folding", "-Oz", "--converge"],
];

/** Runs the compiler's own optimiser on a file again, with passes that it has no option for. */
export function optimise(path: string, ...more: string[]): void {
  execFileSync(process.execPath, [
    WASM_OPT,
    ...FEATURES,
    ...OPTIONS,
    ...more,
    path,
    "--output",
    path,
  ]);
}

/** Gives the functions that are called most the numbers that take one byte. */
export function renumberFunctions(path: string): void {
  execFileSync(process.execPath, [
    WASM_OPT,
    ...FEATURES,
    "--reorder-functions",
    "--generate-stack-ir",
    "--optimize-stack-ir",
    path,
    "--output",
    path,
  ]);
}
