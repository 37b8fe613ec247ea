import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { readPalettes, readPictures, shadeOf } from "../assets/art.ts";
import { manifest } from "../lib/manifest.ts";
import { CART, inRoot, W4 } from "../lib/paths.ts";

const ICON = inRoot("build/icon.png");
const ICON_PIECE = 2;
const ICON_SCALE = 4;

/** One of the pieces, enlarged. */
function writeIcon(): void {
  const rows = readPictures("large-pieces")[ICON_PIECE];
  const [palette] = readPalettes();
  const side = rows.length * ICON_SCALE;
  const png = new PNG({ width: side, height: side });
  for (let at = 0; at < side * side; at++) {
    const pixel = rows[Math.floor(at / side / ICON_SCALE)][Math.floor((at % side) / ICON_SCALE)];
    png.data.writeUInt32BE(palette[shadeOf(pixel)] * 256 + 255, at * 4);
  }
  writeFileSync(ICON, PNG.sync.write(png));
}

/** Bundles the built cart with WASM-4's players, given a path for each kind wanted. */
export function bundle(
  outputs: Partial<Record<"html" | "linux" | "windows" | "mac", string>>,
): void {
  writeIcon();
  const options = {
    ...outputs,
    title: manifest.title,
    description: manifest.description,
    "html-disk-prefix": manifest.diskPrefix,
    "icon-file": ICON,
  };
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  execFileSync(process.execPath, [W4, "bundle", CART, ...flags]);
}
