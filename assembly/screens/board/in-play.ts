import { Driver, DRIVER_SIZE } from "../../match3/driver";

/** Of the game on the board. Only this folder uses it. */
export const driver = changetype<Driver>(memory.data(DRIVER_SIZE, 4));
