// Writes the release to build/. It deletes nothing: a player's .disk file may be there.

import { createHash } from "node:crypto";
import { chmodSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { bundle } from "../page/bundle.ts";
import { buildCart } from "../build/compile.ts";
import { buildSite } from "../page/site.ts";
import { runCommand } from "../lib/command.ts";
import { inRoot, NATIVE_PLAYERS, SITE } from "../lib/paths.ts";
import { sitePage, siteScreenshot } from "./cart-site.ts";
import { notices } from "./notices.ts";

const BUNDLES = {
  html: "swapper.html",
  linux: "swapper-linux",
  windows: "swapper-windows.exe",
  mac: "swapper-mac",
};

/** The `swapper` command, and the players that it runs. */
function buildCommand(): void {
  cpSync(NATIVE_PLAYERS, inRoot("build/players"), { recursive: true });
  buildSync({
    entryPoints: [inRoot("tools/launch/cli.ts")],
    outfile: inRoot("build/cli/launch/cli.js"),
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  chmodSync(inRoot("build/cli/launch/cli.js"), 0o755);
}

function checksum(name: string): string {
  return `${createHash("sha256")
    .update(readFileSync(inRoot("build", name)))
    .digest("hex")}  ${name}\n`;
}

await runCommand("release", async () => {
  const files = {
    "swapper.wasm": (await buildCart()).wasm,
    "swapper.png": siteScreenshot(),
    "swapper.md": sitePage(),
    "NOTICES.txt": notices(),
  };
  for (const [name, content] of Object.entries(files))
    writeFileSync(inRoot("build", name), content);
  bundle(
    Object.fromEntries(
      Object.entries(BUNDLES).map(([kind, name]) => [kind, inRoot("build", name)]),
    ),
  );
  await buildSite();
  writeFileSync(join(SITE, "NOTICES.txt"), files["NOTICES.txt"]);
  buildCommand();
  const names = [...Object.keys(files), ...Object.values(BUNDLES)].sort();
  writeFileSync(inRoot("build/SHA256SUMS"), names.map(checksum).join(""));
  // Not on standard output, which `npm pack` keeps for the tarball's name.
  console.error(`Wrote to build/: ${names.join(", ")}, SHA256SUMS and site/`);
});
