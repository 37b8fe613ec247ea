#!/usr/bin/env node
// The `swapper` command of the installed package. It is bundled to build/cli/.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Problem, runCommand } from "../lib/command.ts";
import { DATA_FOLDER } from "./data-folder.ts";
import { causeOf, replaceFile } from "./files.ts";
import { runNative } from "./native.ts";
import { openPage } from "./web.ts";

const HELP = `Swapper, Jewels and Scramble: three puzzle games for the WASM-4 console.

Usage:
  swapper              open the web version in your browser
  swapper native       run the native player; quit with Escape to save
  swapper export DIR   write the cart, the page and their notices to DIR
  swapper --help
  swapper --version`;

/** The package's own `build/`. */
const BUILD = fileURLToPath(new URL("../..", import.meta.url));

function copyTo(folder: string, names: string[]): void {
  try {
    for (const name of names) replaceFile(join(folder, name), readFileSync(join(BUILD, name)));
  } catch (error) {
    throw new Problem(`${folder} can't be written (${causeOf(error)})`);
  }
}

/** Some browsers keep a page's storage under its path, which an upgrade must not change. */
function lastingPage(): string {
  try {
    copyTo(DATA_FOLDER, ["swapper.html"]);
    return join(DATA_FOLDER, "swapper.html");
  } catch {
    console.log(`${DATA_FOLDER} can't be written, so the installed page is used.`);
    return join(BUILD, "swapper.html");
  }
}

function version(): string {
  const meta = readFileSync(join(BUILD, "..", "cart.wasm.meta"), "utf8");
  return (JSON.parse(meta) as { version: string }).version;
}

async function main([command, ...rest]: string[]): Promise<void> {
  const words = [command, ...rest];
  if (words.includes("--help") || words.includes("-h")) return console.log(HELP);
  const expected = command === "export" ? 1 : 0;
  if (rest.length > expected)
    throw new Problem(`unexpected "${rest[expected]}"; see swapper --help`);
  switch (command) {
    case undefined:
      return openPage(lastingPage());
    case "--version":
      return console.log(version());
    case "native":
      return runNative(join(BUILD, "swapper.wasm"), join(BUILD, "players"));
    case "export":
      if (!rest[0] || rest[0].startsWith("-"))
        throw new Problem("export needs a folder: swapper export DIR");
      copyTo(rest[0], ["swapper.wasm", "swapper.html", "NOTICES.txt"]);
      return console.log(`Wrote swapper.wasm, swapper.html and NOTICES.txt to ${resolve(rest[0])}`);
    default:
      throw new Problem(
        `unknown ${command.startsWith("-") ? "option" : "command"} "${command}"; see swapper --help`,
      );
  }
}

await runCommand("swapper", () => main(process.argv.slice(2)));
