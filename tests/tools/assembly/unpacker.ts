import { FRAMEBUFFER } from "../../../assembly/console/registers";
import { unpackData } from "../../../assembly/core/unpack";

export function start(): void {
  unpackData(FRAMEBUFFER);
}
