import { BoardGame } from "../../match3/board-game";
import { Driver, DRIVER_SIZE } from "../../match3/driver";
import { Position } from "../../match3/position";
import { gameInPlay } from "../play-screen";

// The game on the board. Only this folder uses these.

export const driver = changetype<Driver>(memory.data(DRIVER_SIZE, 4));

export function shownPosition(): Position {
  return changetype<BoardGame>(gameInPlay()).position;
}
