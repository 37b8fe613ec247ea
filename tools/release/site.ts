import { toPng } from "../console/picture.ts";
import { manifest } from "../lib/manifest.ts";
import { SCENES, stage } from "../play/scenes.ts";

// The two files that WASM-4's cart site wants beside a cart.

export function siteScreenshot(): Buffer {
  return toPng(
    SCENES.filter(({ name }) => name === "swapper").map((scene) => stage(scene).picture),
  );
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
