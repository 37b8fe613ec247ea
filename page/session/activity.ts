import type { GameEvent } from "../engine/events.ts";
import type { Observer } from "../engine/observer.ts";
import type { Disk } from "../storage/saves.ts";
import type { Request } from "./state.ts";

/** What each frame does in one state of the session. Its steps come in this order. */
export interface Activity {
  /** What another tab has opened, played or closed may call for another state. */
  followStorage?(): Request | undefined;
  /** If it puts its game in the cart's memory, it returns the disk that the cart must have. */
  beforeFrame?(frame: CartFrame): Uint8Array | undefined;
  /** Is given what the cart writes to that disk. Returns false for the cart to say that it can't save. */
  keep(disk: Disk): boolean;
  afterFrame?(events: GameEvent[], observer: Observer): void;
}

export interface CartFrame {
  memory: Uint8Array;
  observer: Observer;
  /** Whether the cart has just started, or started again. */
  isFirst: boolean;
}
