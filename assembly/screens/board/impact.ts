import { smaller } from "../../core/numbers";
import { NO_CELL, rowOf } from "../../match3/cell";
import { Special } from "../../match3/piece";
import { Position } from "../../match3/position";
import { Box } from "../../ui/box";
import { border, Shade, stamp, useShades } from "../../ui/canvas";
import { isGentle } from "../../ui/preferences";
import { layout } from "./layout";
import { motion } from "./motion";
import { CLEAR_PICTURES } from "./pieces-view";

// What a wave throws about. It is all worked out from the picture that the clear has reached.

/** Debris flies this many pixels a picture, and one more for each wave of a chain. */
const FIRST_SPEED: i32 = 2;
const TOP_SPEED: i32 = 5;
/** A wave that takes this many pieces, or comes this late in a chain, shakes the board. */
const BIG_WAVE: i32 = 12;
const LONG_CHAIN: i32 = 4;
/** More would only black the board out. */
const MOST_BLASTS: i32 = 3;

/** How far beyond its cell debris may fly. */
export function reachOf(position: Position): i32 {
  return speedOf(position) * (CLEAR_PICTURES - 1) + 1;
}

export function isBig(position: Position): bool {
  return position.doomed.count >= BIG_WAVE || position.waves >= LONG_CHAIN;
}

export function drawImpact(position: Position, picture: i32): void {
  const doomed = position.doomed;
  let blasts = 0;
  for (let cell = doomed.first; cell != NO_CELL; cell = doomed.after(cell)) {
    const place = layout.cellBox(cell);
    if (
      position.spent.has(cell) &&
      position.firedAt(cell) != Special.None &&
      blasts++ < MOST_BLASTS
    )
      drawBlast(position.firedAt(cell), place, picture);
    // Of a big wave, every other piece is enough.
    else if (!motion.shakes || ((cell + rowOf(cell)) & 1) == 0)
      drawDebris(place, speedOf(position), picture);
  }
}

function speedOf(position: Position): i32 {
  return smaller(FIRST_SPEED + position.waves, TOP_SPEED);
}

/** Four chips fly out from the middle, fall, and dwindle. */
function drawDebris(place: Box, speed: i32, picture: i32): void {
  const size = (speed >> 1) + 3 - ((picture + 1) >> 1);
  const x = place.x + ((place.width - size) >> 1);
  const y = place.y + 4 + picture;
  const flown = speed * picture + 3;
  useShades(Shade.Ink);
  stamp(0, 0, x - flown, y - flown + 2, size, size);
  stamp(0, 0, x + flown - 2, y - flown, size, size);
  stamp(0, 0, x + flown, y + flown - 4, size, size);
  stamp(0, 0, x - flown + 2, y + flown - 3, size, size);
}

/** A bomb throws out a ring, a cross fires two beams, and a prism sweeps the board. */
function drawBlast(special: Special, place: Box, picture: i32): void {
  const cells = layout.cells;
  const shade = isGentle() ? Shade.Light : Shade.Ink;
  if (special == Special.Bomb) {
    border(place.inset(-5 * picture, -5 * picture), 6 - picture, shade);
    return;
  }
  const isPrism = special == Special.Prism;
  const thickness = isPrism ? 2 : 10 - 2 * picture;
  const middle = (place.width - thickness) >> 1;
  const swept = isPrism ? 16 * picture : 0;
  useShades(shade);
  for (let offset = middle - swept; offset <= middle + swept; offset += 16) {
    stamp(0, 0, cells.x, place.y + offset, cells.width, thickness);
    stamp(0, 0, place.x + offset, cells.y, thickness, cells.height);
  }
}
