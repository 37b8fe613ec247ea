// The ways in for a challenge: a link, and a text that is pasted.

import type { Deal } from "../../engine/game.ts";
import { seen, whenRulesAreReady } from "../../engine/seen.ts";
import type { Challenge } from "../../games/challenge.ts";
import { captionOfDeal } from "../../games/daily.ts";
import { type Link, sideLinkIn } from "../../games/links.ts";
import { playBack } from "../../games/playback.ts";
import { clock } from "../../host/clock.ts";
import { askForText } from "../../ui/paste.tsx";
import { CLOSE, tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { isAllowed } from "../requests.ts";
import { showInvitation } from "./invitation.tsx";

function refuse(app: App, fault: string, deal?: Deal): void {
  const title = "This challenge can't be opened";
  if (!deal) return tell(title, [fault]);
  const play = { label: "Play alone", act: () => showInvitation({ app, deal }) };
  tell(
    title,
    [fault, `Its game can be played with no rival: ${captionOfDeal(deal)}.`],
    [play, CLOSE],
  );
}

/** Its moves are played by the cart's rules before it is kept. */
async function accept(app: App, challenge: Challenge): Promise<void> {
  const playback = playBack(await whenRulesAreReady(), challenge, challenge.moves);
  if (typeof playback === "string")
    return refuse(app, `It is an impossible game. ${playback}`, challenge);
  app.session.request({ type: "playOwn" });
  app.journal.receive([challenge]);
  showInvitation({ app, deal: challenge, challenge });
}

export function openChallenge(app: App, link: Partial<Link>): void {
  const { deal, moves, isPractice, answers, fault = "" } = link;
  if (!isAllowed(app, "playSide")) return;
  if (!deal || fault) return refuse(app, fault, deal);
  if (moves === undefined) return showInvitation({ app, deal });
  void accept(app, { ...deal, moves, isPractice, answers, at: clock.date(), isWaiting: true });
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
