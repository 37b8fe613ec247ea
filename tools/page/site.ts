// The page for a static host: installable, and playable offline after one visit.

import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifest } from "../lib/manifest.ts";
import { buildOnce } from "../lib/once.ts";
import { SITE } from "../lib/paths.ts";
import { bundle, PAGE_INPUTS } from "./bundle.ts";
import { icon } from "./icon.ts";
import { pageTemplate } from "./template.ts";
import { bundled } from "./scripts.ts";

const ICON_SIDES = [192, 512];

const SITE_TAGS = [
  '<link rel="manifest" href="manifest.webmanifest">',
  '<link rel="apple-touch-icon" href="icon-192.png">',
  '<meta name="mobile-web-app-capable" content="yes">',
].join("\n");

/** The id of the page's last element. The worker keeps no page that lacks it. */
const END_OF_PAGE = "swapper-end-of-release";

function webManifest(): string {
  return JSON.stringify({
    name: manifest.title,
    description: manifest.description,
    start_url: "index.html",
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

function writeSite(): void {
  const page = join(SITE, "index.html");
  bundle({ html: page }, pageTemplate(SITE_TAGS, `<template id="${END_OF_PAGE}"></template>`));
  const files: Record<string, string | Buffer> = {
    "manifest.webmanifest": webManifest(),
    ...Object.fromEntries(ICON_SIDES.map((side) => [`icon-${side}.png`, icon(side, side / 4)])),
  };
  const entries = Object.entries(files).map(([url, content]) => {
    writeFileSync(join(SITE, url), content);
    const hash = createHash("sha256").update(content).digest("base64");
    return { url, revision: hash, integrity: `sha256-${hash}` };
  });
  const define = {
    FILES: JSON.stringify(entries),
    END_OF_PAGE: JSON.stringify(END_OF_PAGE),
    "process.env.NODE_ENV": '"production"',
  };
  writeFileSync(join(SITE, "worker.js"), bundled("worker/worker.ts", define));
}

export function buildSite(): Promise<void> {
  return buildOnce({ name: "site", inputs: PAGE_INPUTS, outputs: [SITE] }, writeSite);
}
