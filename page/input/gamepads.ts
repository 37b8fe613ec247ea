import { isSheetOpen } from "../sheets/sheet.tsx";
import { store } from "../store/store.ts";
import { Button } from "./keys.ts";
import { buttonsOf, PadButton } from "./pad-buttons.ts";
import { pauseAction, togglePause } from "./pause.ts";
import type { Input } from "./queue.ts";
import { isArrow, steerSheet } from "./steering.ts";

const REPEAT_DELAY_MS = 350;
const REPEAT_MS = 100;
const HOLD_MS = 700;

export interface PadHooks {
  /** Any button has gone down. */
  pressed(): void;
  showTools(): void;
}

/** A button that is down, and what it does next if it stays down. */
interface Press {
  dueAt: number;
  act?: () => void;
}

/** The first pad that is used is player 1, and the second player 2, whatever slots they are in. */
export class Gamepads {
  /** The index of each player's. */
  private players: (number | undefined)[] = [undefined, undefined];
  private readonly presses = new Map<string, Press>();

  constructor(
    private readonly input: Input,
    private readonly hooks: PadHooks,
  ) {}

  /** Once a frame. */
  poll(slots: (Gamepad | null)[]): void {
    const pads = slots.flatMap((pad) => (pad?.connected ? [pad] : []));
    const down = new Map(
      pads.flatMap((pad) =>
        buttonsOf(pad).map((button) => [`pad ${pad.index} ${button}`, [pad.index, button]]),
      ),
    );
    for (const source of this.presses.keys()) if (!down.has(source)) this.release(source);
    this.seeWhoIsGone(pads);
    for (const [source, [index, button]] of down) {
      const press = this.presses.get(source);
      if (!press) this.presses.set(source, this.press(source, index, button));
      else if (press.act && performance.now() > press.dueAt) {
        press.dueAt = performance.now() + REPEAT_MS;
        press.act();
      }
    }
  }

  private release(source: string): void {
    this.presses.delete(source);
    this.input.release(source);
  }

  private seeWhoIsGone(pads: Gamepad[]): void {
    const present = this.players.map((index) => pads.find((pad) => pad.index === index)?.index);
    if (present.every((index, player) => index === this.players[player])) return;
    this.players = present;
    this.input.pause();
    store.notice.value = { text: "a gamepad is gone", isBad: true };
  }

  /** Player 2's pad takes over from one that is gone, unless it has a side of its own to play. */
  private playerOf(index: number): number {
    const { players } = this;
    if (
      players[0] === undefined &&
      players[1] === index &&
      store.status.value?.wants !== "SecondPad"
    )
      players.reverse();
    if (!players.includes(index) && players.includes(undefined))
      players[players.indexOf(undefined)] = index;
    return players.indexOf(index);
  }

  private press(source: string, index: number, button: number): Press {
    const player = this.playerOf(index);
    const after = (wait: number, act?: () => void): Press => ({
      dueAt: performance.now() + wait,
      act,
    });
    const wasCovered = store.isCovered.value;
    store.device.value = "pad";
    this.hooks.pressed();
    if (wasCovered) return after(0);
    if (isSheetOpen()) {
      steerSheet(button >= PadButton.Start ? Button.Apps : button);
      return after(
        REPEAT_DELAY_MS,
        isArrow(button) ? () => isSheetOpen() && steerSheet(button) : undefined,
      );
    }
    if (button === PadButton.Start && pauseAction()) togglePause(this.input);
    else if (button >= PadButton.Start) this.hooks.showTools();
    else if (player >= 0) this.input.hold(source, player, button);
    // CLEAR has no use at home, and a pad may have no other button.
    const leadsToTools = button === Button.Apps && store.screen.value === "Home";
    return after(HOLD_MS, leadsToTools ? () => isSheetOpen() || this.hooks.showTools() : undefined);
  }
}
