import { MAX_CODE } from "../../../build/generated/facts.ts";
import type { Deal } from "../../engine/game.ts";
import { dealNumbered } from "../../games/deals.ts";
import { duel } from "../../games/kinds/duel.ts";
import type { Input } from "../../input/queue.ts";
import type { Companion } from "../../session/frames.ts";
import { store } from "../../store/store.ts";
import type { Online } from "./online.ts";

const OPPONENT = "FRIEND, PAD 2 / NET";
/** A screen that has just opened is wary of taps, so one may not be enough. */
const FRAMES_BETWEEN_TAPS = 20;

/** Opens a Duel against pad 2, as the player would, and then invites a friend to it. */
export class OnlineDuel implements Companion {
  /** Since the Duel was asked for. */
  private frames?: number;
  /** Whether the cart has asked about replacing, or for the opponent. Its menu then means no. */
  private hasAsked = false;

  constructor(
    private readonly online: Online,
    private readonly input: Input,
  ) {}

  /** One that is on screen goes on. The cart asks before it replaces any other. */
  open(play: (game: Deal) => void): void {
    if (isOnScreen()) return this.online.invite();
    play(dealNumbered(duel, 1 + Math.floor(Math.random() * MAX_CODE)));
    this.frames = 0;
    this.hasAsked = false;
  }

  afterFrame(): void {
    if (this.frames === undefined) return;
    const row = store.sight.value?.buttons.find(({ texts }) => texts[0] === OPPONENT);
    if (row && this.frames++ % FRAMES_BETWEEN_TAPS === 0) this.input.tapOn(row.area);
    this.hasAsked ||= row !== undefined || store.screen.value === "Dialog";
    const wasDeclined = this.hasAsked && store.screen.value === "ModeMenu";
    if (isOnScreen() || wasDeclined) this.frames = undefined;
    if (isOnScreen()) this.online.invite();
  }
}

function isOnScreen(): boolean {
  return store.status.value?.wants === "SecondPad" && !store.game.value?.isOver;
}
