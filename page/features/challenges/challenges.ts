// The ways in for a challenge: a link, and a text that is pasted.

import { effect, untracked } from "@preact/signals";
import type { Deal } from "../../engine/game.ts";
import { captionOfDeal } from "../../games/daily.ts";
import { type Link, sideLinkIn } from "../../games/links.ts";
import { playBack, type Rules } from "../../games/playback.ts";
import { sideGames } from "../../storage/under-way.ts";
import { store } from "../../store/store.ts";
import { askForText } from "../../ui/paste.tsx";
import { CLOSE, refuseInNetplay, tell } from "../../ui/sheet.tsx";
import type { Desk } from "../app.ts";
import { showInvitation } from "./invitation.tsx";

function refuse(desk: Desk, fault: string, deal?: Deal): void {
  const title = "This challenge can't be opened";
  if (!deal) return tell(title, [fault]);
  const play = { label: "Play the deal", act: () => showInvitation(desk, deal) };
  tell(
    title,
    [fault, `Its deal can be played with no rival: ${captionOfDeal(deal)}.`],
    [play, CLOSE],
  );
}

function accept(desk: Desk, deal: Deal, rival: string, rules: Rules): void {
  const playback = playBack(rules, deal, rival);
  if (typeof playback === "string")
    return refuse(desk, `It is an impossible game. ${playback}`, deal);
  desk.side.close();
  sideGames.keep({ ...sideGames.of(deal), rival });
  showInvitation(desk, deal);
}

export function openChallenge(desk: Desk, { deal, moves, fault = "" }: Partial<Link>): void {
  if (desk.side.isNetplay) return refuseInNetplay();
  if (!deal || fault) return refuse(desk, fault, deal);
  if (moves === undefined) return showInvitation(desk, deal);
  // Its moves are played by the cart's rules, so it waits for the cart's first frame.
  effect(function (this: { dispose(): void }) {
    const rules = store.rules.value;
    if (!rules) return;
    this.dispose();
    untracked(() => accept(desk, deal, moves, rules));
  });
}

export function askForChallenge(desk: Desk): void {
  askForText("Paste a challenge", "Paste the line or the link that you were sent.", (text) =>
    openChallenge(
      desk,
      sideLinkIn(text) ?? {
        fault: "That text holds none. One ends in a part such as #blitz-261225-v1-…",
      },
    ),
  );
}

/** Anywhere but where a code or another text is asked for. */
export function takePastedChallenges(desk: Desk): void {
  addEventListener("paste", ({ clipboardData, target }) => {
    if (target instanceof HTMLTextAreaElement || store.status.value?.wants === "Code") return;
    const challenge = sideLinkIn(clipboardData?.getData("text") ?? "");
    if (challenge) openChallenge(desk, challenge);
  });
}
