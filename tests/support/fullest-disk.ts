import { Button } from "../../tools/console/console.ts";
import { type Section, toDisk } from "./disk.ts";
import { fullTables, LARGEST } from "./disks.ts";
import { Player } from "./player.ts";
import { gameSection, MODES, scoresSection, settingsSection } from "./records.ts";

/** A puzzle's record grows with its moves. The reader takes any swaps, and playing checks them. */
const LONGEST_PUZZLE = { ...LARGEST.Puzzles, moves: 12 };

/** Every section that the cart knows, each as long as it can be. */
export function longestSections(): Section[] {
  const games = MODES.map((mode) =>
    gameSection(mode, mode === "Puzzles" ? LONGEST_PUZZLE : LARGEST[mode]),
  );
  // Only Marathon's details can pass 255, which makes a table longer.
  const wide = scoresSection("Marathon", [{ score: 3000, detail: 300, initials: "AAA" }]);
  const tables = fullTables().map((table) => (table.tag === wide.tag ? wide : table));
  return [...tables, ...games, settingsSection()];
}

/** What the cart itself writes when it holds all of them. */
export function fullestDisk(cart?: WebAssembly.Module): Uint8Array {
  const player = new Player({ cart, disk: toDisk(longestSections()) });
  return player.openMenu("Normal").press(Button.X).disk;
}
