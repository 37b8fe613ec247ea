import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { compile, RELEASE } from "../build/compile.ts";
import { optimise } from "../build/optimise.ts";
import { inRoot } from "../lib/paths.ts";
import { sectionsOf } from "./size.ts";

const MAPPED = inRoot("build/mapped.wasm");
const MAP = `${MAPPED}.map`;

/** A game counts as a folder of its own, and so does each kind of screen and page. */
function folderOf(source: string): string {
  return source.split("/").slice(0, -1).slice(0, 3).join("/");
}

/**
 * Shares a cart's bytes of code out among its folders. The cart is built again with a source map,
 * which outlasts inlining; a byte that the map says nothing of counts with the one before it.
 */
export async function codeByFolder(codeBytes: number): Promise<Record<string, number>> {
  await compile(...RELEASE, "--sourceMap", "--outFile", MAPPED);
  optimise(MAPPED, "--input-source-map", MAP, "--output-source-map", MAP);
  const map = new SourceMap(JSON.parse(readFileSync(MAP, "utf8")));
  const [code] = sectionsOf(readFileSync(MAPPED)).filter(({ name }) => name === "code");
  const shares = new Map<string, number>();
  let folder = "assembly";
  for (let at = code.start; at < code.end; at++) {
    const entry = map.findEntry(0, at);
    if ("originalSource" in entry && entry.originalSource) folder = folderOf(entry.originalSource);
    shares.set(folder, (shares.get(folder) ?? 0) + codeBytes / (code.end - code.start));
  }
  return Object.fromEntries([...shares].sort().map(([name, size]) => [name, Math.round(size)]));
}
