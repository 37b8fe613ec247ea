import { Order } from "../build/generated/facts.ts";
import { Backup } from "./backup.ts";
import { element } from "./dom.ts";
import type { Game } from "./games.ts";
import { letGoOfAll, type Listener } from "./hands.ts";
import { Input } from "./input.ts";
import type { Stroke } from "./keymap.ts";
import { showLegend } from "./legend.ts";
import { type Message, post } from "./mailbox.ts";
import type { Standing } from "./observer/game.ts";
import { Observer } from "./observer/observer.ts";
import { type Controls, type Hooks, Player } from "./player.ts";
import { isSheetOpen, NOT_IN_NETPLAY, showSheet } from "./sheet.ts";
import { type Status, statusOf } from "./status.ts";
import { Store } from "./store.ts";

const SECOND: Stroke = { key: "x", code: "", isDrawn: true };
const ELSEWHERE = "in another tab";

/** Joins the hands, the storage and the page's tools to the player, frame by frame. */
export class Calculator implements Hooks, Listener {
  readonly input = new Input();
  readonly backup: Backup;
  /** As of the last frame. */
  status?: Status;
  /** The game in play as it was last saved, or the last one. */
  game?: Standing;
  private observer?: Observer;
  private readonly store: Store;
  private orders: Message[] = [];
  /** A link's game, which waits until the cart has said all it has to say about the disk. */
  private linked?: Game;
  private hasKeyboard = matchMedia("(any-pointer: fine)").matches;
  private hasWarned = false;

  constructor(private readonly player: Player) {
    this.store = new Store(player.storageKey);
    this.backup = new Backup(player, this.store);
    player.attach(this);
    const wasm = Uint8Array.from(atob(element("observer").textContent), (each) =>
      each.charCodeAt(0),
    );
    void Observer.start(wasm).then((observer) => (this.observer = observer));
    this.turnTo();
    if (this.store.isRefused) this.tellOfSaving(false);
  }

  /** The player has turned to this tab. */
  turnTo(): void {
    if (!this.player.isNetplay) this.store.takeTurn();
  }

  /** The player has turned to something else. */
  turnAway(): void {
    letGoOfAll(this.input);
    if (this.player.isNetplay) return;
    if (this.orders[0]?.order !== Order.Pause) this.orders.unshift({ order: Order.Pause });
    // A sheet may open within a frame, and the next one will do for that.
    if (!isSheetOpen()) this.player.runFrameNow();
  }

  play({ mode, code }: Game): void {
    if (this.player.isNetplay) return showSheet(NOT_IN_NETPLAY);
    this.player.showsMenu = false;
    this.orders.push({ order: Order.Play, argument: mode.tag, number: code });
  }

  playWhenFree(game?: Game): void {
    this.linked = game;
  }

  touched(byKeyboard: boolean): void {
    this.hasKeyboard ||= byKeyboard;
    this.player.unlockAudio();
    this.turnTo();
  }

  usesTab(): boolean {
    return this.status?.wants === "SecondPad";
  }

  mayRun(): boolean {
    const isOurTurn = this.store.isOurTurn;
    if (!isOurTurn) showState(ELSEWHERE);
    else if (element("state").textContent === ELSEWHERE) showState("");
    const newer = isOurTurn && this.store.takeNewer();
    if (newer) {
      this.player.disk = newer;
      this.restart();
    }
    return isOurTurn && !newer && this.observer !== undefined;
  }

  restart(): void {
    this.status = undefined;
    this.game = undefined;
    this.player.restart();
  }

  poll(memory?: DataView): Controls {
    if (!memory) return this.pollButtons();
    // The cart's first frame takes no input, and a frame with an order takes no other.
    const order = this.status && this.orders.shift();
    const frame = order || !this.status ? this.input.now() : this.input.next(this.status);
    if (frame.opensMenu) this.player.showsMenu = true;
    const typing = frame.typed
      ? { order: Order.Type, argument: frame.typed }
      : { order: Order.Nothing };
    post(memory, order ?? typing, this.hasKeyboard);
    return frame;
  }

  beforeFrame(memory: Uint8Array): void {
    for (const happening of this.observer?.foresee(memory, this.player.disk) ?? []) {
      if ("game" in happening) this.game = happening.game;
    }
  }

  afterFrame(memory: Uint8Array): void {
    if (!this.observer) return;
    this.observer.look(memory);
    this.status = statusOf(this.observer);
    this.input.keymap.follow(this.status);
    showLegend(this.status.wants);
    if (this.linked && this.status.wants !== "Answer") {
      this.play(this.linked);
      this.linked = undefined;
    }
  }

  write(disk: Uint8Array): boolean {
    const isKept = this.store.write(disk);
    this.tellOfSaving(isKept);
    return isKept;
  }

  menuClosed(): void {
    this.input.reset();
  }

  menuRowClicked(): void {
    this.input.tap(SECOND);
  }

  importDisk(): void {
    this.backup.pick();
  }

  clearDisk(): void {
    this.backup.offerToClear();
  }

  notify(text: string): void {
    showState(text);
  }

  crashed(text: string): void {
    const again = (): void =>
      this.player.isNetplay ? location.assign(location.pathname) : this.restart();
    showSheet({
      title: "The game has stopped",
      lines: [text, "What was saved is safe."],
      choices: [{ label: "Start again", act: again }],
    });
  }

  /** In netplay, under WASM-4's menu, and for a cart that isn't ours. */
  private pollButtons(): Controls {
    const { player, input } = this;
    const frame = input.next();
    showLegend("Nothing");
    if (frame.opensMenu && player.showsMenu) input.tap(SECOND);
    else if (frame.opensMenu) player.showsMenu = true;
    else if (frame.typed && player.showsMenu) {
      player.showsMenu = false;
      input.reset();
      return input.now();
    }
    return frame;
  }

  private tellOfSaving(isKept: boolean): void {
    showState(isKept ? "saved" : "not saved", !isKept);
    if (!isKept && !this.hasWarned) this.backup.warnOfStorage();
    this.hasWarned = !isKept;
  }
}

function showState(text: string, isBad = false): void {
  const state = element("state");
  if (state.textContent !== text) state.textContent = text;
  state.classList.toggle("bad", isBad);
}
