import type { Game, Observer } from "./observer.ts";
import type { Reading, ScreenName } from "./screen.ts";

/** All that the screen shows at one moment. */
export interface Snapshot extends Reading {
  screen: ScreenName;
  /** On the board and word screens. */
  game?: Game;
  showsVerdict: boolean;
}

const FRAMEBUFFER = [0xa0, 6400 / 4] as const;
const FRAMES_BETWEEN_LOOKS = 4;

/** Returns a way to put back what the screen shows now. */
export function keepPicture(memory: Uint8Array): () => void {
  const picture = new Int32Array(memory.buffer, ...FRAMEBUFFER);
  const kept = picture.slice();
  return () => picture.set(kept);
}

/** Reads the screen again only when its picture has changed, since that draws all of it. */
export class SnapshotTaker {
  private seen = new Int32Array(FRAMEBUFFER[1]);
  private wasAtRest = false;
  private frames = 0;

  /** Absent if there is nothing new. */
  take(memory: Uint8Array, observer: Observer, last?: Snapshot): Snapshot | undefined {
    const { screen, isAtRest } = observer;
    if (screen === last?.screen && (screen === "Demo" || ++this.frames < FRAMES_BETWEEN_LOOKS))
      return undefined;
    this.frames = 0;
    const picture = new Int32Array(memory.buffer, ...FRAMEBUFFER);
    if (last && isAtRest === this.wasAtRest && picture.every((word, at) => word === this.seen[at]))
      return undefined;
    this.seen.set(picture);
    this.wasAtRest = isAtRest;
    const game = screen === "Board" || screen === "Word" ? observer.game : undefined;
    return { screen, game, showsVerdict: observer.showsVerdict, ...observer.read() };
  }
}
