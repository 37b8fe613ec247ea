import type { GameEvent } from "../engine/events.ts";
import type { Deal } from "../engine/game.ts";
import type { Observer } from "../engine/observer.ts";
import { keepPicture } from "../engine/snapshot.ts";
import { dealText, setupOf } from "../games/deals.ts";
import type { Entry } from "../games/entry.ts";
import { toBase64 } from "../host/base64.ts";
import type { Journal } from "../storage/journal.ts";
import { Recorder } from "../storage/recorder.ts";
import type { Saves } from "../storage/saves.ts";
import { StoredValues } from "../storage/stored-values.ts";
import { openSideGame, sideGames, type UnderWay } from "../storage/under-way.ts";
import type { Activity, CartFrame } from "./activity.ts";
import { sideDisk } from "./side-disk.ts";
import type { Request } from "./state.ts";

/** Prompts and tips that were shown in side games, which write nothing to the player's disk. */
const taught = new StoredValues<number>("swapper-taught");

/** A side game that the player has left. One that was finished comes with its entry. */
export type OnLeft = (game: UnderWay, entry?: Entry) => void;

/**
 * One of the day's games or a challenge. It always goes on from what storage has of it, so a reload, a crash
 * and another tab all come to the same.
 */
export class SideGame implements Activity {
  private readonly recorder: Recorder;
  /** As this cart last saved it. Absent until it is in the cart. */
  private saved?: UnderWay;
  /** Once it is over, while its last moments are shown. */
  private entry?: Entry;
  private putPictureBack?: () => void;

  constructor(
    private readonly deal: Deal,
    private readonly saves: Saves,
    journal: Journal,
    private readonly onLeft: OnLeft,
  ) {
    this.recorder = new Recorder(sideGames, (entry) => journal.add((this.entry = entry)));
  }

  followStorage(): Request | undefined {
    if (this.entry) return undefined;
    const { saved } = this;
    const isCleared = openSideGame.get() === undefined;
    if (isCleared && saved) openSideGame.open(saved);
    const deal = openSideGame.get();
    const game = deal && sideGames.find(deal);
    if (!game) return { type: "playOwn" };
    const isSame = dealText(deal) === dealText(this.deal) && (!saved || saved.disk === game.disk);
    return isSame ? undefined : { type: "playSide", deal };
  }

  beforeFrame({ memory, observer, isFirst }: CartFrame): Uint8Array | undefined {
    if (this.entry) this.putPictureBack = keepPicture(memory);
    if (this.entry || (this.saved && !isFirst)) return undefined;
    const game = (this.saved = sideGames.of(this.deal));
    const { disk, events } = observer.writer.open(
      memory,
      sideDisk(this.saves.newest, game),
      setupOf(game),
      taught.get("") ?? 0,
    );
    this.store(disk);
    observer.look(memory);
    this.record(events, observer);
    return disk;
  }

  /** The page tells of a failure. The cart would do so again in every game. */
  keep(disk: Uint8Array): boolean {
    this.saves.report(this.entry !== undefined || this.store(disk));
    return true;
  }

  afterFrame(events: GameEvent[], observer: Observer): void {
    this.record(events, observer);
    // The cart's own results and menus lead to other games, which have no place on this disk.
    const isLeft = !observer.isPlaying || (this.entry && observer.screen === "Dialog");
    if (!isLeft || !this.saved) return;
    this.putPictureBack?.();
    this.onLeft(this.saved, this.entry);
  }

  private store(disk: Uint8Array): boolean {
    return sideGames.keep({ ...sideGames.of(this.deal), disk: toBase64(disk) });
  }

  private record(events: GameEvent[], observer: Observer): void {
    this.recorder.hear(events, observer);
    this.saved = sideGames.find(this.deal) ?? this.saved;
    if (observer.taught !== taught.get("")) taught.set("", observer.taught);
  }
}
