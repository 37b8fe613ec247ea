// The page's code and style, as esbuild bundles them.

import { type BuildOptions, buildSync } from "esbuild";
import { inRoot } from "../lib/paths.ts";

/** The oldest browsers that the page is for, by their main versions. */
export const FLOORS = { chrome: 105, firefox: 110, safari: 16 };

const OPTIONS = {
  absWorkingDir: inRoot(),
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  target: Object.entries(FLOORS).map(([browser, version]) => browser + version),
  legalComments: "none",
} satisfies BuildOptions;

/** The innermost package's folder, in the path of one of its files. */
const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** A file of `page/`, with all that it imports, minified. */
export function bundled(file: string, define: Record<string, string> = {}): string {
  return buildSync({ ...OPTIONS, entryPoints: [inRoot("page", file)], define }).outputFiles[0].text;
}

/** The folders of the packages that have any code in a file's bundle. */
export function packagesIn(file: string): string[] {
  const { outputs } = buildSync({ ...OPTIONS, entryPoints: [inRoot("page", file)] }).metafile;
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  const used = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  return [...new Set(used.flatMap(([path]) => PACKAGE.exec(path)?.[0] ?? []))].sort();
}
