import { join } from "node:path";
import { Problem } from "../lib/command.ts";

/** By system and processor. Windows on ARM runs programs for x86-64. */
const PLAYERS: Partial<Record<string, string>> = {
  "linux x64": "wasm4-linux",
  "darwin arm64": "wasm4-mac",
  "win32 x64": "wasm4-windows.exe",
  "win32 arm64": "wasm4-windows.exe",
};

/** This system's, in a folder of WASM-4's players. `w4 run-native` would hide its exit status. */
export function nativePlayer(players: string): string {
  const name = PLAYERS[`${process.platform} ${process.arch}`];
  if (!name)
    throw new Problem(
      `WASM-4 has no native player for ${process.platform} on ${process.arch}; play in the page, with "swapper" or "npm start"`,
    );
  return join(players, name);
}
