import { powerOn, runFrame } from "./app/app";
import { FRAMEBUFFER } from "./console/registers";
import { unpackData } from "./core/unpack";

export function start(): void {
  unpackData(FRAMEBUFFER);
  powerOn();
}

export function update(): void {
  runFrame();
}
