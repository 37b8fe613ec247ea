import { FRAMEBUFFER, FRAMEBUFFER_SIZE } from "../../../assembly/console/registers";
import { Decoder } from "../../../assembly/core/decoder";
import { unpackData } from "../../../assembly/core/unpack";

export function start(): void {
  const decoder = changetype<Decoder>(FRAMEBUFFER);
  if (!decoder.open()) return;
  decoder.counts = FRAMEBUFFER + offsetof<Decoder>();
  unpackData(decoder, ASC_MEMORY_BASE);
  memory.fill(FRAMEBUFFER, 0, FRAMEBUFFER_SIZE);
}
