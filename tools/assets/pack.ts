import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { inRoot } from "../lib/paths.ts";
import { packPuzzles } from "./puzzles.ts";
import { packWords } from "./words.ts";
import { packArt } from "./art.ts";
import { packText } from "./text.ts";
import { packTunes } from "./tunes.ts";

const PACKERS = {
  art: packArt,
  text: packText,
  tunes: packTunes,
  puzzles: packPuzzles,
  words: packWords,
};

/** Writes `build/generated/`, and returns how many bytes each kind of data takes. */
export function packAssets(): Record<string, number> {
  mkdirSync(inRoot("build/generated"), { recursive: true });
  const sizes: Record<string, number> = {};
  for (const [name, pack] of Object.entries(PACKERS)) {
    const module = pack();
    const path = inRoot("build/generated", `${name}.ts`);
    const source = module.toString();
    if (!existsSync(path) || readFileSync(path, "utf8") !== source) writeFileSync(path, source);
    sizes[name] = module.size;
  }
  return sizes;
}
