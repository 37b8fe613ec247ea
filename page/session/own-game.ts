import type { GameEvent } from "../engine/events.ts";
import type { Observer } from "../engine/observer.ts";
import type { Journal } from "../storage/journal.ts";
import { Recorder } from "../storage/recorder.ts";
import type { Disk, Saves } from "../storage/saves.ts";
import { openSideGame, ownGames, sideGames } from "../storage/under-way.ts";
import type { Activity } from "./activity.ts";
import type { Request } from "./state.ts";

/** The cart on the player's own disk. Its games go in the journal. */
export class OwnGame implements Activity {
  private readonly recorder: Recorder;

  constructor(
    private readonly saves: Saves,
    journal: Journal,
  ) {
    this.recorder = new Recorder(ownGames, (entry) => journal.add(entry));
  }

  followStorage(): Request | undefined {
    const deal = openSideGame.get();
    if (deal && sideGames.find(deal)) return { type: "playSide", deal };
    if (deal) openSideGame.close();
    return undefined;
  }

  keep(disk: Disk): boolean {
    return this.saves.keepFromCart(disk);
  }

  afterFrame(events: GameEvent[], observer: Observer): void {
    this.recorder.hear(events, observer);
  }
}
