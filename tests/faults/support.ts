import assert from "node:assert/strict";
import { Random } from "../../tools/lib/random.ts";
import { readDisk, Tag, toDisk } from "../support/disk.ts";
import { fullTables, largestGames } from "../support/disks.ts";
import { linesOf, movesOf, swapped, swapsOf } from "../../tools/lib/grid.ts";
import { Monkey } from "../support/monkey.ts";
import { Player } from "../support/player.ts";
import { MODES, resumeSection, savedScores, settingsSection } from "../support/records.ts";
import { showsDialog } from "../support/situations.ts";

/** The quick length in `npm test`, and the full one in `npm run soak`. */
export const sized = (quick, full) => (process.env.SOAK ? full : quick);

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
  const player = new Player({ disk: toDisk([settings]), ...options }).openMenu(mode).choose(0);
  if (mode === "Duel") player.choose(random.below(5));
  if (mode === "Puzzles") player.click([10 + random.below(140), 20 + random.below(100)]);
  return player;
}

export function mash(player, seed, frames) {
  const monkey = new Monkey(seed);
  for (const end = player.frame + frames; player.frame < end;) monkey.act(player);
  return player;
}

/** A saved board is full, and is either at rest with a move or one swap away from having no line. */
function assertSoundBoard(player, mode) {
  const { cells, moving } = player.saved(mode);
  assert.ok(
    cells.every((piece) => piece > 0),
    "a cell is empty",
  );
  const grid = player.grid(mode);
  if (linesOf(grid).length > 0) {
    assert.ok(mode !== "Blitz" || moving, "a line stands at rest");
    assert.ok(
      swapsOf(grid).some((swap) => linesOf(swapped(grid, swap)).length === 0),
      "a line stands at rest",
    );
  } else if (cells.every((piece) => piece < 8))
    assert.ok(movesOf(grid).length > 0, "no move at rest");
}

const BOARD_MODES = ["Normal", "Timed", "Duel", "Endless", "Blitz"];

/** Random input. The cart saves at every rest, so every write of the disk is checked. */
export function soak(cart, frames) {
  const writes = Object.fromEntries(MODES.map((mode) => [mode, 0]));
  for (let seed = 1, played = 0; played < frames; seed++) {
    let checked = 0;
    const boards = {};
    const watch = (player) => {
      if (checked === player.diskWrites) return;
      checked = player.diskWrites;
      const { sections, damaged } = readDisk(player.disk);
      assert.ok(!damaged && player.disk.length <= 960);
      const resume = sections.find(({ tag }) => tag === Tag.Resume)?.payload[0];
      const mode = MODES.find((each) => Tag[each] === resume);
      if (!mode) return;
      writes[mode]++;
      const scores = savedScores(player.disk, mode).map(({ score }) => score);
      assert.deepEqual(
        scores,
        scores.toSorted((a, b) => b - a),
      );
      if (!BOARD_MODES.includes(mode) || !player.hasSaved(mode)) return;
      const board = player.saved(mode).cells.join();
      if (board !== boards[mode]) assertSoundBoard(player, mode);
      boards[mode] = board;
    };
    try {
      const player = episode(seed, { cart, watch });
      player.drawing.paints = false;
      played += mash(player, seed, 2500).frame;
      assert.equal(player.drawing.emptyBlits, 0);
      assert.ok(!showsDialog(player.reboot()), "the cart refuses its own disk");
    } catch (error) {
      throw new Error(`episode ${seed}: ${error.message}`, { cause: error });
    }
  }
  for (const mode of MODES) assert.ok(writes[mode] > frames / 5000, `${mode} was hardly played`);
}
