// Memory is laid out in the order of the imports, and this one puts the dictionary first.
import { unpackMemory } from "./app/unpack-memory";
import { powerOn, runFrame } from "./app/app";

export function start(): void {
  unpackMemory();
  powerOn();
}

export function update(): void {
  runFrame();
}
