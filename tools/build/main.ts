import { runCommand } from "../lib/command.ts";
import { buildCart } from "./compile.ts";

await runCommand("build", async () => {
  console.log(`build/cart.wasm: ${(await buildCart()).wasm.length} bytes`);
});
