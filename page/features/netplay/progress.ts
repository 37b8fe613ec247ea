import { dropInvitation, followInvitation } from "../../host/address.ts";
import { type Cancel, clock } from "../../host/clock.ts";
import type { Netplay, Phase } from "../../host/netplay.ts";
import { notice } from "../../ui/notice.ts";
import { closeSheet, isSheetOpen } from "../../ui/open-sheet.ts";
import { type Choice, tell } from "../../ui/sheet.tsx";
import { showLink } from "./invitation.ts";

const LOOK_MS = 100;
const PATIENCE_MS = 15_000;

const NO_SERVER =
  "WASM-4's netplay server can't be reached. You may be offline, or it may be down.";
const NO_HOST = "Nobody is at this invitation. It lasts only while your friend's page stays open.";

/** What has gone wrong, if a connection gets no further than each of these. */
const FAILURES: Partial<Record<Phase, string>> = {
  Calling: NO_SERVER,
  NoServer: NO_SERVER,
  Knocking: NO_HOST,
  NoHost: NO_HOST,
  Joining:
    "Your friend answered, but the networks between you let no game through. Try another network.",
};

const NOTICES: Partial<Record<Phase, string>> = {
  Calling: "connecting…",
  Alone: "nobody else is here",
  Stalled: "waiting for your friend",
};

/** Tells the player how netplay is going, from the first call until they play alone again. */
export class Progress {
  readonly playAlone: Choice = { label: "Play alone", act: () => this.leave() };
  private stopLooking?: Cancel;
  private begunAt = 0;
  private phase?: Phase;

  constructor(private readonly netplay: Netplay) {
    netplay.onBegun = () => this.begin();
  }

  /** Gives the link to the game on screen. */
  invite(): void {
    if (!this.netplay.phase) this.netplay.host();
    else if (this.netplay.canBeJoined) void showLink(this.netplay, this.playAlone);
    else this.tellOfLapse();
  }

  private get isHost(): boolean {
    return this.netplay.hostOfGuest === undefined;
  }

  private begin(): void {
    this.begunAt = clock.elapsed();
    this.phase = undefined;
    this.stopLooking ??= clock.every(LOOK_MS, () => this.look());
    const line = this.isHost
      ? "Asking WASM-4's server for a link."
      : "Looking for your friend's game.";
    // A guest who taps twice, or is still pressing keys, must not throw the invitation away.
    const choices = this.isHost
      ? [this.playAlone]
      : [{ label: "Wait", stays: true }, this.playAlone];
    tell("Connecting…", [line], choices);
    this.look();
  }

  private look(): void {
    const [before, phase] = [this.phase, this.netplay.phase];
    if (!phase || (phase === "Calling" && this.isHost && !isSheetOpen())) return this.leave();
    const isLate = clock.elapsed() - this.begunAt > PATIENCE_MS;
    const failure = FAILURES[phase];
    if (failure && (isLate || phase === "NoServer" || phase === "NoHost"))
      return this.fail(failure);
    if (phase === "Alone" && this.isHost && !this.netplay.canBeJoined && before === phase)
      return this.tellOfLapse();
    this.phase = phase;
    if (phase !== before) this.tellOfChange(before, phase);
  }

  private tellOfChange(before: Phase | undefined, phase: Phase): void {
    const hadCompany = before === "Together" || before === "Stalled";
    const text =
      phase === "Together" ? `online as player ${this.netplay.playerNumber}` : NOTICES[phase];
    if (text) notice.value = { text };
    if (phase === "Together" || phase === "Stalled") {
      if (!hadCompany) closeSheet();
    } else if (phase === "Alone") {
      if (hadCompany || !this.isHost) this.tellOfLeaving();
      else this.invite();
    }
  }

  private tellOfLeaving(): void {
    const line = this.isHost
      ? "The game is saved, and your link still leads to it."
      : "They closed the game, or the connection broke.";
    const choices = this.isHost
      ? [{ label: "Wait for them" }, this.playAlone]
      : [{ label: "Look at the game" }, this.playAlone, this.retry("Join again")];
    tell("Your friend has left", [line], choices);
  }

  private tellOfLapse(): void {
    const lost = "The connection to WASM-4's server was lost, so nobody can join by your link.";
    if (this.netplay.phase === "Alone") this.fail(lost);
    else tell("No new link", [lost]);
  }

  /** The player's own cart is back beneath the sheet, however that is closed. */
  private fail(cause: string): void {
    const retry = this.retry("Try again");
    this.leave();
    tell("No connection", [cause], [{ label: "Play alone" }, retry]);
  }

  private retry(label: string): Choice {
    const host = this.netplay.hostOfGuest;
    const act = (): void => (host === undefined ? this.invite() : followInvitation(host));
    return { label, act, stays: true };
  }

  private leave(): void {
    this.stopLooking?.();
    this.stopLooking = undefined;
    notice.value = { text: "" };
    this.netplay.leave();
    // A sheet has a step of its own in the history, and the step before it has the invitation too.
    dropInvitation();
    addEventListener("popstate", dropInvitation);
  }
}
