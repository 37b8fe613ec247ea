// Skips a build when nothing that it reads or writes has changed since it last ran.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { ROOT } from "./paths.ts";

/** Paths are of files or whole folders, and may start from the top of the checkout. */
export interface Product {
  name: string;
  inputs: string[];
  outputs: string[];
}

interface Stamp<Result> {
  inputs: string;
  outputs: string;
  result: Result;
}

/** Every build reads these. The lock file stands for the packages. */
const COMMON_INPUTS = ["package-lock.json", "tools/lib"];

function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

function hashOf(paths: string[], root: string): string {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesAt(resolve(root, path)))) {
    const content = readFileSync(file);
    hash.update(`${relative(root, file)}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

function readStamp<Result>(path: string): Stamp<Result> | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8")) as Stamp<Result>;
  } catch {
    // There is none yet, or a build was stopped while writing it.
    return undefined;
  }
}

/** Returns what `build` returned when it last ran, which must be plain data. */
export async function buildOnce<Result>(
  { name, inputs, outputs }: Product,
  build: () => Result | Promise<Result>,
  root = ROOT,
): Promise<Result> {
  const folder = join(root, "build", "stamps");
  const path = join(folder, `${name}.json`);
  // Taken first, so that a file that is edited during the build leads to another.
  const inputsHash = hashOf([...COMMON_INPUTS, ...inputs], root);
  const last = readStamp<Result>(path);
  if (last?.inputs === inputsHash && last.outputs === hashOf(outputs, root)) return last.result;
  const result = await build();
  mkdirSync(folder, { recursive: true });
  const stamp: Stamp<Result> = { inputs: inputsHash, outputs: hashOf(outputs, root), result };
  writeFileSync(path, JSON.stringify(stamp));
  return result;
}
