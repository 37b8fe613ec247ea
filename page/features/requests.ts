// Asks the session for a change, and tells the player if it is refused.

import type { Refusal, Request } from "../session/state.ts";
import { tell } from "../ui/sheet.tsx";
import type { App } from "./app.ts";

const REFUSALS: Record<Refusal, [title: string, line: string]> = {
  notOnline: ["Not during netplay", "First choose “Play alone”, under MORE."],
  notInSideGame: [
    "Not in this game",
    "Save states and netplay are off in the day's games and in challenges. CLEAR leads to your own cart.",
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
  if (isAllowed(app, change.type)) app.session.request(change);
}
