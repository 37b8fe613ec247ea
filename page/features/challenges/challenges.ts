// The ways in for a challenge: a link, and a text that is pasted.

import { effect, untracked } from "@preact/signals";
import type { Deal } from "../../engine/game.ts";
import { seen } from "../../engine/seen.ts";
import { captionOfDeal } from "../../games/daily.ts";
import { type Link, sideLinkIn } from "../../games/links.ts";
import { playBack, type Rules } from "../../games/playback.ts";
import { sideGames } from "../../storage/under-way.ts";
import { askForText } from "../../ui/paste.tsx";
import { CLOSE, tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { isAllowed } from "../requests.ts";
import { showInvitation } from "./invitation.tsx";

function refuse(app: App, fault: string, deal?: Deal): void {
  const title = "This challenge can't be opened";
  if (!deal) return tell(title, [fault]);
  const play = { label: "Play the deal", act: () => showInvitation(app, deal) };
  tell(
    title,
    [fault, `Its deal can be played with no rival: ${captionOfDeal(deal)}.`],
    [play, CLOSE],
  );
}

function accept(app: App, deal: Deal, rival: string, rules: Rules): void {
  const playback = playBack(rules, deal, rival);
  if (typeof playback === "string")
    return refuse(app, `It is an impossible game. ${playback}`, deal);
  app.session.request({ type: "playOwn" });
  sideGames.keep({ ...sideGames.of(deal), rival });
  showInvitation(app, deal);
}

export function openChallenge(app: App, { deal, moves, fault = "" }: Partial<Link>): void {
  if (!isAllowed(app, "playSide")) return;
  if (!deal || fault) return refuse(app, fault, deal);
  if (moves === undefined) return showInvitation(app, deal);
  // Its moves are played by the cart's rules, so it waits for the cart's first frame.
  effect(function (this: { dispose(): void }) {
    const rules = seen.rules.value;
    if (!rules) return;
    this.dispose();
    untracked(() => accept(app, deal, moves, rules));
  });
}

export function askForChallenge(app: App): void {
  askForText("Paste a challenge", "Paste the line or the link that you were sent.", (text) =>
    openChallenge(
      app,
      sideLinkIn(text) ?? {
        fault: "That text holds none. One ends in a part such as #blitz-261225-v1-…",
      },
    ),
  );
}

/** Anywhere but where a code or another text is asked for. */
export function takePastedChallenges(app: App): void {
  addEventListener("paste", ({ clipboardData, target }) => {
    if (target instanceof HTMLTextAreaElement || seen.status.value?.wants === "Code") return;
    const challenge = sideLinkIn(clipboardData?.getData("text") ?? "");
    if (challenge) openChallenge(app, challenge);
  });
}
