import assert from "node:assert/strict";
import { readPictures } from "../../tools/assets/art.ts";
import { Button } from "../../tools/console/console.ts";
import { type Move, swapsOf } from "../../tools/lib/grid.ts";
import type { Area } from "./places.ts";
import { Player } from "./player.ts";
import { region, shows } from "./reading.ts";

const MOST_MOVES = 100;
const [LEFT, RIGHT, UP, DOWN] = readPictures("marks");
/** What a mark's shades look like on the screen. */
const SHADES: Record<string, string> = { ".": ".", "-": "0", "+": "2", "#": "3" };

/** From the home screen, as far as the welcome of the last stage that is open. */
export function chooseStage(player: Player): Player {
  return player.openMenu("Quest").choose("MAP").ready().press(Button.X).ready();
}

export function openStage(player: Player): Player {
  return chooseStage(player).press(Button.X).ready();
}

function showsArrow(player: Player, [a, b]: Move): boolean {
  const area: Area = [5 + 8 * (a[0] + b[0]), 18 + 8 * (a[1] + b[1]), 9, 9];
  return (a[1] === b[1] ? [LEFT, RIGHT] : [UP, DOWN]).some((arrow) =>
    new RegExp(arrow.join("\n").replace(/./g, (shade) => SHADES[shade])).test(region(player, area)),
  );
}

/** Found by the arrow between its cells. */
function hintedMove(player: Player): Move {
  while (shows(player, "SKIP TIPS")) player.press(Button.Z).ready();
  player.press(Button.Z);
  const marked = swapsOf(player.grid("Quest")).filter((swap) => showsArrow(player, swap));
  assert.equal(marked.length, 1, "the hint should mark one move");
  return marked[0];
}

/** Takes every hint, until the stage on screen is over and its results are up. */
export function playStage(player: Player): Player {
  for (let moves = 0; player.hasSaved("Quest"); moves++) {
    if (moves === MOST_MOVES) throw new Error("the stage never ends");
    player.ready().dragMove(hintedMove(player));
    player.settle("Quest");
  }
  return player.waitForDialog();
}
