// A guest is a puzzle of the page's, which takes the place of the cart's last one. See `assembly/observer/guest.ts`.

import { GUEST_PLACE } from "../../build/generated/facts.ts";

/** It stays until the cart starts again. `board` is packed as the cart's own are. */
export function seatGuest(memory: Uint8Array, number: number, board: ArrayLike<number>): void {
  memory.set(board, GUEST_PLACE.boardAt);
  new DataView(memory.buffer).setInt32(GUEST_PLACE.numberAt, number, true);
}

export function removeGuest(memory: Uint8Array): void {
  seatGuest(memory, 0, GUEST_PLACE.ownBoard);
}
