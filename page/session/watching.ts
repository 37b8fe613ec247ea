import type { Saves } from "../storage/saves.ts";
import type { Activity, CartFrame } from "./activity.ts";
import { sideDisk } from "./side-disk.ts";
import type { Viewer } from "./viewer.ts";

/** The cart shows a finished game's moves, and what it writes is thrown away. */
export class Watching implements Activity {
  constructor(
    private readonly viewer: Viewer,
    private readonly saves: Saves,
  ) {
    viewer.seekAgain();
  }

  beforeFrame({ memory, observer: { writer } }: CartFrame): Uint8Array | undefined {
    const { viewer, saves } = this;
    const disk = viewer.needsSeek ? viewer.seek(memory, writer, sideDisk(saves.newest)) : undefined;
    viewer.beforeFrame(memory, writer);
    return disk;
  }

  keep(): boolean {
    return true;
  }
}
