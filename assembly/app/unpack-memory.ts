import { WORDS, WORDS_SIZE } from "../../build/generated/words";
import { FRAMEBUFFER, FRAMEBUFFER_SIZE } from "../console/registers";
import { Decoder } from "../core/decoder";
import { unpackData } from "../core/unpack";
import { Entry, ENTRY_SIZE } from "../games/scramble/entry";

const ENTRY_AT: usize = FRAMEBUFFER + offsetof<Decoder>();

/**
 * Fills the cart's memory from its file. It runs before anything else does, and can keep nothing of
 * its own there, so it borrows the framebuffer. The dictionary is the first thing in memory, and comes
 * first: its many contexts are counted in the room where all the rest will go.
 */
export function unpackMemory(): void {
  const decoder = changetype<Decoder>(FRAMEBUFFER);
  const rest = WORDS + WORDS_SIZE;
  if (!decoder.open()) return;
  decoder.counts = rest;
  changetype<Entry>(ENTRY_AT).unpackDictionary(decoder);
  decoder.counts = ENTRY_AT + ENTRY_SIZE;
  unpackData(decoder, rest);
  memory.fill(FRAMEBUFFER, 0, FRAMEBUFFER_SIZE);
}
