import { powerOn, runFrame } from "./app/app";

export function start(): void {
  powerOn();
}

export function update(): void {
  runFrame();
}
