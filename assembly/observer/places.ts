import { NOT_PLACED } from "../games/scramble/rack";
import { layout } from "../screens/board/layout";
import { GUESS_ROW, RACK_ROW, tiles } from "../screens/words/tiles";
import { Box } from "../ui/box";
import { placeOf as placeOfKey } from "../ui/soft-keys";
import { top } from "../ui/stack";
import { placeOf } from "./game";

// Where things are on the screen.

export function leftOf(area: Box): i32 {
  return area.x;
}

export function topOf(area: Box): i32 {
  return area.y;
}

export function widthOf(area: Box): i32 {
  return area.width;
}

export function heightOf(area: Box): i32 {
  return area.height;
}

export function cellBox(cell: i32): Box {
  return layout.cellBox(cell);
}

/** Where it is bound, if it is gliding. */
export function tileBox(tile: i32): Box {
  const place = placeOf(tile);
  return place == NOT_PLACED ? tiles.slotBox(tile, RACK_ROW) : tiles.slotBox(place, GUESS_ROW);
}

export function keyBox(key: i32): Box {
  return placeOfKey(key, top());
}
