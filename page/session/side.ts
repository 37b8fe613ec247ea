import { signal } from "@preact/signals";
import type { GameEvent } from "../engine/events.ts";
import type { Deal } from "../engine/game.ts";
import type { Observer } from "../engine/observer.ts";
import { dealOf, dealText, setupOf } from "../games/deals.ts";
import type { Entry } from "../games/entry.ts";
import { secondsGone } from "../games/moves-text.ts";
import type { Rules } from "../games/playback.ts";
import { toBase64 } from "../host/base64.ts";
import type { Wasm4 } from "../host/wasm4.ts";
import type { Journal } from "../storage/journal.ts";
import { Recorder } from "../storage/recorder.ts";
import type { Loan, Saves } from "../storage/saves.ts";
import { StoredValues } from "../storage/stored-values.ts";
import { sideGames, type UnderWay } from "../storage/under-way.ts";
import { refuseInNetplay } from "../ui/sheet.tsx";
import type { Companion } from "./frames.ts";
import { sideDisk } from "./side-disk.ts";

/** The side game that is on screen, for every tab. It is false for none, and absent if storage was cleared. */
const opened = new StoredValues<Deal | false>("swapper-open-side");
/** Prompts and tips that were shown in side games, which write nothing to the player's disk. */
const taught = new StoredValues<number>("swapper-taught");

/**
 * Plays the day's games and challenges beside the player's own, each on a disk of its own. Storage says which
 * is open, and before each frame the cart is brought into line with that. So a reload, a crash and another
 * tab all come to the same.
 */
export class Side implements Companion, Loan {
  /** The one in the cart, as it was opened. */
  readonly game = signal<UnderWay | undefined>(undefined);
  /** Of its clock. */
  readonly seconds = signal(0);
  /** The player's own cart is back. A game that was finished comes with its entry. */
  onLeft?: (game: UnderWay, entry?: Entry) => void;
  private readonly recorder: Recorder;
  /** The one in the cart, as it was last saved. */
  private inHand?: UnderWay;
  /** Once it is over, while its last moments are shown. */
  private entry?: Entry;

  constructor(
    private readonly wasm4: Wasm4,
    private readonly saves: Saves,
    journal: Journal,
  ) {
    this.recorder = new Recorder(sideGames, (entry) => journal.add((this.entry = entry)));
  }

  get isInCart(): boolean {
    return this.saves.borrower === this;
  }

  get isNetplay(): boolean {
    return this.wasm4.isNetplay;
  }

  /** It goes on if it is under way. */
  play(deal: Deal): void {
    if (this.isNetplay) return refuseInNetplay();
    this.close();
    this.wasm4.showsMenu = false;
    sideGames.keep(sideGames.of(deal));
    opened.set("", dealOf(deal));
  }

  /** Brings back the player's own cart. The game stays under way. */
  close(): void {
    this.yield();
    if (this.isInCart) this.saves.restartCart();
  }

  giveUp(deal: Deal, rules: Rules): Entry | undefined {
    this.close();
    this.entry = undefined;
    this.recorder.giveUp(deal, rules);
    return this.entry;
  }

  yield(): void {
    if (opened.get("")) opened.set("", false);
    this.game.value = undefined;
  }

  keep(disk: Uint8Array): boolean {
    if (!this.inHand || this.entry) return true;
    return sideGames.keep({ ...sideGames.of(this.inHand), disk: toBase64(disk) });
  }

  beforeFrame(memory: Uint8Array, observer: Observer): boolean {
    if (this.isInCart ? this.entry : this.saves.borrower) return true;
    if (this.isInCart && opened.get("") === undefined) this.putBack();
    const deal = opened.get("");
    const game = deal ? sideGames.find(deal) : undefined;
    if (this.isInCart && game && isSameSave(game, this.inHand)) return true;
    const wasInCart = this.isInCart;
    if (game) this.open(game, memory, observer);
    else this.close();
    return !game && !wasInCart;
  }

  afterFrame(events: GameEvent[], observer: Observer): void {
    const game = this.inHand;
    if (!this.isInCart || !game) return;
    this.hear(events, observer);
    if (observer.clockReading !== undefined)
      this.seconds.value = secondsGone(observer.clockReading);
    // The cart's own results and menus lead to other games, which have no place on this disk.
    if (observer.isPlaying && !(this.entry && observer.screen === "Dialog")) return;
    this.close();
    this.onLeft?.(game, this.entry);
  }

  private open(game: UnderWay, memory: Uint8Array, observer: Observer): void {
    const disk = sideDisk(this.saves.newest, game);
    const { disk: written, events } = observer.writer.open(
      memory,
      disk,
      setupOf(game),
      taught.get("") ?? 0,
    );
    this.saves.lend(this, written);
    this.game.value = this.inHand = game;
    this.entry = undefined;
    this.keep(written);
    observer.look(memory);
    this.hear(events, observer);
  }

  private hear(events: GameEvent[], observer: Observer): void {
    this.recorder.hear(events, observer);
    this.inHand = (this.inHand && sideGames.find(this.inHand)) ?? this.inHand;
    if (observer.taught !== taught.get("")) taught.set("", observer.taught);
  }

  private putBack(): void {
    if (!this.inHand) return;
    sideGames.keep(this.inHand);
    opened.set("", dealOf(this.inHand));
  }
}

function isSameSave(a: UnderWay, b?: UnderWay): boolean {
  return b !== undefined && dealText(a) === dealText(b) && a.disk === b.disk;
}
