import assert from "node:assert/strict";
import { linesOf, movesOf, swapped, swapsOf } from "../../tools/lib/grid.ts";
import { readDisk, Tag } from "../support/disk.ts";
import { episode, mash } from "../support/episodes.ts";
import { showsDialog } from "../support/reading.ts";
import { MODES, savedScores } from "../support/records.ts";

/** The quick length in `npm test`, and the full one in `npm run soak`. */
export const sized = (quick, full) => (process.env.SOAK ? full : quick);

/** A saved board is full, and is either at rest with a move or one swap away from having no line. */
function assertSoundBoard(player, mode) {
  const { cells, moving } = player.saved(mode);
  assert.ok(
    cells.every((piece) => piece > 0),
    "a cell is empty",
  );
  const grid = player.grid(mode);
  if (linesOf(grid).length > 0) {
    assert.ok((mode !== "Blitz" && mode !== "Quest") || moving, "a line stands at rest");
    assert.ok(
      swapsOf(grid).some((swap) => linesOf(swapped(grid, swap)).length === 0),
      "a line stands at rest",
    );
  } else if (cells.every((piece) => piece < 8))
    assert.ok(movesOf(grid).length > 0, "no move at rest");
}

const BOARD_MODES = ["Normal", "Timed", "Duel", "Endless", "Blitz", "Quest"];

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
      assert.ok(!damaged && player.disk.length <= 1000);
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
