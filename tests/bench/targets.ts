import { addMeter } from "../../tools/bench/meter.ts";
import { fullestDisk } from "../support/fullest-disk.ts";
import {
  everywhere,
  idleBoard,
  keptWaiting,
  plainMove,
  pressDelay,
  startUp,
  steadyPlay,
} from "./workloads.ts";

export interface Figure {
  name: string;
  value: number;
  /** The most that it may be. */
  target: number;
  note: string;
}

/** Every figure that has a target. A higher `effort` plays more games. */
export function measure(wasm: Uint8Array, effort: number): Figure[] {
  const cart = addMeter(wasm);
  const idle = idleBoard(cart);
  const all = everywhere(cart, effort);
  const figure = (name: string, value: number, target: number, note = ""): Figure => ({
    name,
    value,
    target,
    note,
  });
  return [
    figure("Mean frame, idle board", idle.mean, 1100, `(${idle.label})`),
    figure("Mean frame, Swapper at a move every two seconds", steadyPlay(cart, effort).mean, 6800),
    figure("Worst frame anywhere", all.worst, 200_000, `(${all.worstAt}; ${all.frames} frames)`),
    figure("start(), with everything saved", startUp(cart), 25_000_000),
    figure("Frames from press to changed pixels", pressDelay(cart), 0),
    figure("Frames of a plain move, swap to rest", plainMove(cart, effort * 10), 32),
    figure("Per cent of Blitz that a fast player waits", keptWaiting(cart, effort), 25),
    figure("Cart, bytes", wasm.length, 65_472),
    figure("Disk with everything saved, bytes", fullestDisk(cart).length, 1000),
  ];
}
