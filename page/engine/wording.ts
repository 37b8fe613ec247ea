// The cart's texts are in its memory, where the page can put others that speak of what the player is using.

import { GAME_KEYS, SYSTEM_FLAGS_AT, TEXTS_AT, WORDINGS } from "../../build/generated/facts.ts";

/** A mouse goes with the keyboard. */
export type Device = keyof typeof WORDINGS;

/** Every device has its own version of this text, which therefore shows whose wording the cart has. */
const [[TELLTALE]] = WORDINGS.keyboard;

export function speakTo(device: Device, memory: Uint8Array): void {
  const patches = WORDINGS[device];
  const [, telltale = []] = patches.find(([offset]) => offset === TELLTALE) ?? [];
  if (telltale.every((byte, at) => memory[TEXTS_AT + TELLTALE + at] === byte)) return;
  for (const [offset, bytes] of [...WORDINGS.keyboard, ...patches])
    memory.set(bytes, TEXTS_AT + offset);
  redraw(memory);
}

/** Until the cart starts again, a game's 2nd and APPS have these labels, of up to five capitals, and CLEAR has none. */
export function labelGameKeys(memory: Uint8Array, second: string, apps: string): void {
  const bytes = new TextEncoder().encode(`${second}\0${apps}\0\0\0`);
  if (bytes.every((byte, at) => memory[TEXTS_AT + GAME_KEYS.lists[0] + at] === byte)) return;
  for (const offset of GAME_KEYS.lists) memory.set(bytes, TEXTS_AT + offset);
  memory[TEXTS_AT + GAME_KEYS.pause] = 0;
  redraw(memory);
}

/** A cart that finds that its picture was not kept draws all of it again. */
function redraw(memory: Uint8Array): void {
  memory[SYSTEM_FLAGS_AT] = 0;
}
