import { MAX_CODE } from "../../../build/generated/facts.ts";
import { seen } from "../../engine/seen.ts";
import { dealNumbered } from "../../games/deals.ts";
import { duel } from "../../games/kinds/duel.ts";
import type { App } from "../app.ts";
import { request } from "../requests.ts";
import { Progress } from "./progress.ts";

/** A screen that has just opened is wary of taps, so one may not be enough. */
const FRAMES_BETWEEN_TAPS = 20;

/** Opens a Duel against pad 2, as the player would, and then invites a friend to it. */
export class OnlineDuel {
  /** Since the Duel was asked for. */
  private frames?: number;
  /** Whether the cart has asked about replacing, or for the opponent. Its menu then means no. */
  private hasAsked = false;

  constructor(
    private readonly app: App,
    private readonly progress: Progress,
  ) {
    app.frames.listen(() => this.afterFrame());
  }

  /** One that is on screen goes on. The cart asks before it replaces any other. */
  open(): void {
    if (isOnScreen()) return this.progress.invite();
    const deal = dealNumbered(duel, 1 + Math.floor(Math.random() * MAX_CODE));
    request(this.app, { type: "playOwn", order: { deal } });
    this.frames = 0;
    this.hasAsked = false;
  }

  private afterFrame(): void {
    if (this.frames === undefined) return;
    const row = seen.snapshot.value?.buttons.find(({ role }) => role === "ChooseSecondPad");
    if (row && this.frames++ % FRAMES_BETWEEN_TAPS === 0) this.app.input.tapOn(row.area);
    this.hasAsked ||= row !== undefined || seen.screen.value === "Dialog";
    const wasDeclined = this.hasAsked && seen.screen.value === "ModeMenu";
    if (isOnScreen() || wasDeclined) this.frames = undefined;
    if (isOnScreen()) this.progress.invite();
  }
}

function isOnScreen(): boolean {
  return seen.status.value?.wants === "SecondPad" && !seen.game.value?.isOver;
}
