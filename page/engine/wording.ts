// The cart's texts are in its memory, where the page can put others that speak of what the player is using.

import { SYSTEM_FLAGS_AT, TEXTS_AT, WORDINGS } from "../../build/generated/facts.ts";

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
  // A cart that finds that its picture was not kept draws all of it again.
  memory[SYSTEM_FLAGS_AT] = 0;
}
