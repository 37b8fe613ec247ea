// The ways in for challenges: a link, and a text that is pasted.

import type { VNode } from "preact";
import type { Deal } from "../../engine/game.ts";
import { seen, whenRulesAreReady } from "../../engine/seen.ts";
import { type Challenge, opponentOf } from "../../games/challenge.ts";
import { captionOfDeal } from "../../games/daily.ts";
import type { Day } from "../../games/days.ts";
import { dealOf } from "../../games/deals.ts";
import { resultAmong, resultsOn } from "../../games/entry.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { type Link, linksIn } from "../../games/links.ts";
import type { Sent } from "../../games/sent.ts";
import { isTextField } from "../../host/focus.ts";
import { type Arrival, receive } from "../../storage/receiving.ts";
import { closeSheet } from "../../ui/open-sheet.ts";
import { askForText } from "../../ui/paste.tsx";
import { CLOSE, tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { readDay } from "../day-reading.ts";
import { isAllowed, request } from "../requests.ts";
import { showArrivals } from "./arrivals.tsx";
import { Aside } from "./aside.tsx";
import { showDayInvitation } from "./day-invitation.tsx";
import { showInvitation } from "./invitation.tsx";

function refuse(app: App, fault: string, deal?: Deal): void {
  const title = "This link can't be opened";
  if (!deal) return tell(title, [fault]);
  const play = { label: "Play alone", act: () => showInvitation({ app, deal }) };
  tell(
    title,
    [fault, `Its game can be played with no rival: ${captionOfDeal(deal)}.`],
    [play, CLOSE],
  );
}

/** The verdict, if the player has finished any of its games, and otherwise an invitation. */
async function showSent(
  app: App,
  { sender, day, isWholeDay, games }: Sent,
  arrival: Arrival,
  aside: VNode,
): Promise<void> {
  const { isOwn, kept } = arrival;
  if (day && isWholeDay) {
    const reading = await readDay(app.journal, day);
    const hasVerdict = resultsOn(reading.entries, day).some((mine) =>
      games.some((each) => kindOf(each) === kindOf(mine)),
    );
    if (isOwn || hasVerdict)
      app.show.tables({ day, friend: isOwn ? undefined : sender?.mark, aside });
    else showDayInvitation({ app, reading, sent: kept, aside });
    return;
  }
  await showChallenge(app, kept.at(0) ?? { ...games[0], day }, kept.at(0), aside);
}

/** Without a `rival`, it is a game of the player's own. */
export async function showChallenge(
  app: App,
  game: Deal & { day?: Day },
  rival?: Challenge,
  aside?: VNode,
): Promise<void> {
  const finishes = await app.journal.ofDeal(game);
  const result = resultAmong(finishes, game);
  const entry = result && rival ? opponentOf(rival, finishes) : result;
  if (entry) app.show.result({ entry, rival, aside });
  else showInvitation({ app, deal: dealOf(game), challenge: rival, aside });
}

function open(app: App, arrival: Arrival, hash?: string): void {
  const { isSide, deal, sent, fault } = arrival;
  if (fault) refuse(app, fault, deal);
  else if (sent) {
    app.session.request({ type: "playOwn" });
    void showSent(app, sent, arrival, <Aside arrival={arrival} hash={hash} />);
  } else if (deal && isSide) showInvitation({ app, deal });
  else if (deal) {
    closeSheet();
    request(app, { type: "playOwn", order: { deal } });
  }
}

/** The moves of each are played by the cart's rules before it is kept. */
export async function openLinks(app: App, links: Link[], hash?: string): Promise<void> {
  if (!isAllowed(app, "playSide")) return;
  const arrivals = await receive(app.journal, await whenRulesAreReady(), links);
  if (arrivals.length === 1) open(app, arrivals[0], hash);
  else showArrivals(app, arrivals, (arrival) => open(app, arrival));
}

function takeText(app: App, text: string, ifNone?: string): void {
  const links = linksIn(text);
  const fault = typeof links === "string" ? links : links.length === 0 && ifNone;
  if (fault) tell("Nothing was pasted", [fault]);
  else if (typeof links === "object" && links.length > 0) void openLinks(app, links);
}

export function askForLinks(app: App): void {
  askForText("Paste links", "Paste a link, or a whole piece of a chat.", (text) =>
    takeText(
      app,
      text,
      "That text holds no link to a game. One has a part such as #day-270121 or #blitz-7.",
    ),
  );
}

/** Anywhere but where a code or another text is asked for. */
export function takePastedLinks(app: App): void {
  addEventListener("paste", ({ clipboardData, target }) => {
    if (!isTextField(target) && seen.status.value?.wants !== "Code")
      takeText(app, clipboardData?.getData("text") ?? "");
  });
}
