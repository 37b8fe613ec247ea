import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { inRoot } from "../lib/paths.ts";
import { packArt } from "./art.ts";
import type { Asset } from "./module.ts";
import { packPuzzles } from "./puzzles.ts";
import { packStages } from "./stages.ts";
import { packText } from "./text.ts";
import { packTunes } from "./tunes.ts";
import { packWords } from "./words.ts";

const PACKERS = {
  art: packArt,
  text: packText,
  tunes: packTunes,
  puzzles: packPuzzles,
  stages: packStages,
  words: packWords,
};

/** Writes `build/generated/`, and returns what it holds. */
export function packAssets(): Asset[] {
  mkdirSync(inRoot("build/generated"), { recursive: true });
  const assets: Asset[] = [];
  for (const [name, pack] of Object.entries(PACKERS)) {
    const module = pack();
    const path = inRoot("build/generated", `${name}.ts`);
    const source = module.toString();
    if (!existsSync(path) || readFileSync(path, "utf8") !== source) writeFileSync(path, source);
    assets.push(...module.assets);
  }
  return assets;
}
