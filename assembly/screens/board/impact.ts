import { NO_CELL, rowOf } from "../../match3/cell";
import { Special } from "../../match3/piece";
import { Position } from "../../match3/position";
import { Box } from "../../ui/box";
import { border, Shade, stamp, useShades } from "../../ui/canvas";
import { isGentle } from "../../ui/preferences";
import { layout } from "./layout";
import { motion } from "./motion";
import { speedOf } from "./wave";

// What a wave throws about. It is all worked out from the picture that the clear has reached.

/** More would only black the board out. */
const MOST_BLASTS: i32 = 3;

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

/** A bomb throws out a ring, a beam fires along its row and column, and a prism sweeps the board. */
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
