import { runCommand } from "../lib/command.ts";
import { packAssets } from "./pack.ts";

await runCommand("assets", () => void packAssets());
