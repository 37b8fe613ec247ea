import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { codeByFolder } from "../../tools/bench/code-by-folder.ts";
import { addMeter } from "../../tools/bench/meter.ts";
import { sectionSizes, untouchedMemory } from "../../tools/bench/size.ts";
import { Work } from "../../tools/bench/work.ts";
import { buildCart } from "../../tools/build/compile.ts";
import { Button } from "../../tools/console/console.ts";
import { Problem, runCommand } from "../../tools/lib/command.ts";
import { Random } from "../../tools/lib/random.ts";
import { buildRules } from "../../tools/rules/rules.ts";
import { Player } from "../support/player.ts";
import { measure } from "./targets.ts";

const FULL_EFFORT = 20;

function print(label: string, value: number, note = ""): void {
  console.log(`${label.padEnd(50)}${value.toLocaleString("en").padStart(10)}  ${note}`.trimEnd());
}

function printSizes(wasm: Uint8Array): void {
  console.log();
  for (const [name, size] of Object.entries(sectionSizes(wasm))) print(`Bytes of ${name}`, size);
}

function printParts(heading: string, parts: Record<string, number>): void {
  console.log(`\n${heading}`);
  for (const [name, size] of Object.entries(parts)) print(`  ${name}`, size);
}

async function benchOurs(): Promise<void> {
  const { wasm, assetSizes, freeMemory } = await buildCart();
  await buildRules();
  const figures = measure(wasm, FULL_EFFORT);
  for (const { name, value, target, note } of figures) {
    print(name, value, `${value <= target ? "≤" : "OVER"} ${target.toLocaleString("en")}  ${note}`);
  }
  printSizes(wasm);
  const { code, data } = sectionSizes(wasm);
  printParts("Code, by folder", await codeByFolder(code));
  const assetTotal = Object.values(assetSizes).reduce((sum, size) => sum + size);
  printParts("Data, by asset, as compressed", { ...assetSizes, "the rest": data - assetTotal });
  console.log();
  print("Free memory, bytes", freeMemory);
  if (figures.some(({ value, target }) => value > target)) throw new Problem("a target is missed");
}

/** Knows nothing of the cart: taps X to get past a title, then leaves it alone or mashes the pad. */
function benchOther(path: string): void {
  const wasm = readFileSync(resolve(process.env.INIT_CWD ?? ".", path));
  if (!WebAssembly.validate(wasm)) throw new Problem(`${path} is not a WebAssembly cart`);
  const [opening, idle, playing] = [new Work(), new Work(), new Work()];
  const player = new Player({ cart: addMeter(wasm), watch: opening.count });
  player.drawing.paints = false;
  for (let taps = 0; taps < 3; taps++) player.wait(60).hold(Button.X, 4);
  player.wait(120).watch = idle.count;
  player.wait(600).watch = playing.count;
  const random = new Random(1);
  const buttons = [Button.X, Button.Left, Button.Right, Button.Up, Button.Down];
  while (playing.frames < 6000) player.hold(random.pick(buttons), 4).wait(15);
  print("Mean frame, idle", idle.mean);
  print("Mean frame, a random button every 20 frames", playing.mean);
  print("Worst frame", Math.max(opening.worst, idle.worst, playing.worst));
  print("Cart, bytes", wasm.length);
  printSizes(wasm);
  print("Memory above the last byte in use", untouchedMemory(player));
}

await runCommand("bench", () => (process.argv[2] ? benchOther(process.argv[2]) : benchOurs()));
