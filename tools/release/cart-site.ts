import { readFileSync } from "node:fs";
import { manifest } from "../lib/manifest.ts";
import { inRoot } from "../lib/paths.ts";

// The two files that WASM-4's cart site wants beside a cart.

/** A golden frame, which the tests hold equal to what the cart draws. */
export function siteScreenshot(): Buffer {
  return readFileSync(inRoot("tests/golden/swapper.png"));
}

export function sitePage(): string {
  return `---
author: ${manifest.author}
date: ${manifest.date}
---

# ${manifest.title}

${manifest.description}

Arrows move, X selects, a tap of Z gives a hint or goes back, and holding Z saves and exits. The mouse
or a finger does everything too. Every move is saved.

${manifest.credits.map((credit) => `- ${credit}`).join("\n")}
`;
}
