import { Button } from "../../tools/console/console.ts";
import { Random } from "../../tools/lib/random.ts";
import { toDisk } from "./disk.ts";
import { fullTables, largestGames } from "./disks.ts";
import { Monkey } from "./monkey.ts";
import { OPPONENTS, puzzleCell } from "./places.ts";
import { Player } from "./player.ts";
import { MODES, resumeSection, settingsSection, starsSection } from "./records.ts";

export const fullDisk = (...more) =>
  toDisk([...fullTables(), ...largestGames(), settingsSection(), ...more]);

/** A session that starts in each mode by turns: on a new disk with random settings, or a full one. */
export function episode(seed, options = {}) {
  const mode = MODES[seed % MODES.length];
  const random = new Random(seed);
  if (random.below(4) === 0) return new Player({ disk: fullDisk(resumeSection(mode)), ...options });
  const settings = settingsSection({
    ti89: random.below(2),
    speed: random.below(3),
    reduced: random.below(2),
  });
  // One in three is a first game, with its prompts.
  settings.payload[6] = Number(random.below(3) > 0);
  const player = new Player({
    disk: toDisk([settings, starsSection(Array(39).fill(1))]),
    ...options,
  })
    .openMenu(mode)
    .press(Button.X);
  if (mode === "Duel") player.choose(random.pick(OPPONENTS));
  if (mode === "Puzzles") player.click(puzzleCell(1 + random.below(60)));
  if (mode === "Quest")
    player.press(...Array(1 + random.below(40)).fill(Button.Left), Button.X, Button.X);
  return player;
}

export function mash(player, seed, frames) {
  const monkey = new Monkey(seed);
  for (const end = player.frame + frames; player.frame < end;) monkey.act(player);
  return player;
}
