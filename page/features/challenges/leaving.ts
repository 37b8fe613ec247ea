import { asDaily } from "../../games/daily.ts";
import { dealText } from "../../games/deals.ts";
import { sideGames } from "../../storage/under-way.ts";
import type { App } from "../app.ts";
import { showInvitation } from "./invitation.tsx";

/** Every way out of a side game leads to a sheet. */
export function greetOnLeaving(app: App): void {
  app.session.onSideGameLeft = (game, entry) => {
    // A game of another day than the chosen one, such as a friend sends, leads back to today.
    if (sideGames.dayOf(game) !== app.shown.day.value) app.shown.choose();
    const hasRivals = app.shown.games.some(
      ({ deal, rivals }) => rivals > 0 && dealText(deal) === dealText(game),
    );
    if (entry) app.show.result({ entry, isSudden: true });
    else if (asDaily(game) && !hasRivals) app.show.day();
    else showInvitation({ app, deal: game, isSudden: true });
  };
}
