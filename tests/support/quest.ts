import assert from "node:assert/strict";
import { Button } from "../../tools/console/console.ts";
import { type Move, movesOf } from "../../tools/lib/grid.ts";
import type { Area } from "./places.ts";
import { Player } from "./player.ts";
import { region, shows, showsDialog } from "./reading.ts";
import { pairingsOf } from "./turns.ts";

const MOST_MOVES = 100;
const HINT_FRAMES = 61;

/** From the home screen, starts the last stage that is open. */
export function openStage(player: Player): Player {
  return player.openMenu("Quest").choose("MAP").ready().press(Button.X).ready();
}

/** Found by the arrow between its cells. */
function hintedMove(player: Player): Move {
  const grid = player.grid("Quest");
  const middle = ([a, b]: Move): Area => [
    6 + 8 * (a[0] + b[0]) + 3,
    19 + 8 * (a[1] + b[1]) + 3,
    2,
    2,
  ];
  player.press(Button.Z);
  const marked = [...movesOf(grid), ...pairingsOf(grid)].map((swap) => ({
    swap,
    look: region(player, middle(swap)),
  }));
  player.wait(HINT_FRAMES);
  const changed = marked.filter(
    ({ swap, look }) => look === "33\n33" && look !== region(player, middle(swap)),
  );
  assert.equal(changed.length, 1, "the hint should mark one move");
  return changed[0].swap;
}

/** Takes every hint, until the stage on screen is over and its results are up. */
export function playStage(player: Player): Player {
  if (shows(player, "SKIP TIPS")) player.press(Button.Z);
  for (let moves = 0; player.hasSaved("Quest"); moves++) {
    if (moves === MOST_MOVES) throw new Error("the stage never ends");
    player.ready().dragMove(hintedMove(player));
    player.settle("Quest");
  }
  player.until(() => showsDialog(player) || shows(player, "MAP"));
  return player.ready();
}
