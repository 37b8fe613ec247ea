// Asks the session for a change, and tells the player if it is refused.

import type { Deal } from "../engine/game.ts";
import { dealOf } from "../games/deals.ts";
import type { Refusal, Request } from "../session/state.ts";
import { placeOfFirstTry, sideGames } from "../storage/under-way.ts";
import { type Choice, tell } from "../ui/sheet.tsx";
import type { App } from "./app.ts";
import { type GameOfDay, nextOf } from "./day-reading.ts";

const REFUSALS: Record<Refusal, [title: string, line: string]> = {
  notOnline: ["Not during netplay", "First choose “Play alone”, under MORE."],
  notInSideGame: [
    "Not in this game",
    "Save states and netplay are off in the day's games and in challenges. CLEAR leads back to your own games.",
  ],
};

/** For something that leads up to such a request. */
export function isAllowed({ session }: App, type: Request["type"]): boolean {
  const refusal = session.refusalOf(type);
  if (!refusal) return true;
  const [title, line] = REFUSALS[refusal];
  tell(title, [line]);
  return false;
}

export function request(app: App, change: Request): void {
  if (isAllowed(app, change.type)) app.session.request(toFirstTry(change));
}

/** One of the day's games that has been begun goes on where it is, by whatever way it is asked for. */
function toFirstTry(change: Request): Request {
  const deal = "deal" in change ? change.deal : "order" in change ? change.order?.deal : undefined;
  const place = deal && placeOfFirstTry(deal);
  if (!place) return change;
  return place === sideGames ? { type: "playSide", deal } : { type: "playOwn", order: { deal } };
}

/** As a side game, at once, with no sheet before it. */
export function play(app: App, deal: Deal): void {
  if (!isAllowed(app, "playSide")) return;
  app.focus.leave();
  request(app, { type: "playSide", deal: dealOf(deal) });
}

/** Absent if all of these are done. */
export function choiceOfNext(app: App, games: GameOfDay[]): Choice | undefined {
  const next = nextOf(games);
  return next && { label: `Next: ${next.daily.name}`, act: () => play(app, next.deal) };
}
