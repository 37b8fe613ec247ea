// The page for a static host: installable, and playable offline after one visit.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifest } from "../lib/manifest.ts";
import { bundle } from "./bundle.ts";
import { icon } from "./icon.ts";
import { bundled, pageTemplate } from "./page.ts";

const ICON_SIDES = [192, 512];

const SITE_TAGS = [
  '<link rel="manifest" href="manifest.webmanifest">',
  '<link rel="apple-touch-icon" href="icon-192.png">',
  '<meta name="mobile-web-app-capable" content="yes">',
].join("\n");

function webManifest(): string {
  return JSON.stringify({
    name: manifest.title,
    description: manifest.description,
    start_url: "./",
    display: "standalone",
    background_color: "#0f1012",
    theme_color: "#33363d",
    icons: ICON_SIDES.flatMap((side) =>
      ["any", "maskable"].map((purpose) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose,
      })),
    ),
  });
}

export function buildSite(folder: string): void {
  const page = join(folder, "index.html");
  bundle({ html: page }, pageTemplate(SITE_TAGS));
  const files: Record<string, string | Buffer> = {
    "manifest.webmanifest": webManifest(),
    ...Object.fromEntries(ICON_SIDES.map((side) => [`icon-${side}.png`, icon(side, side / 4)])),
  };
  const release = createHash("sha256").update(readFileSync(page));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), content);
    release.update(content);
  }
  const define = {
    RELEASE: JSON.stringify(release.digest("hex")),
    FILES: JSON.stringify(["./", ...Object.keys(files)]),
  };
  writeFileSync(join(folder, "worker.js"), bundled("worker/worker.ts", define));
}
