import { asDaily } from "../../games/daily.ts";
import { CLOSE } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { showInvitation } from "./invitation.tsx";

/** Every way out of a side game leads to a sheet. */
export function greetOnLeaving(app: App): void {
  const today = { label: "Today", act: app.show.today };
  app.session.onSideGameLeft = (game, entry) => {
    if (entry) app.show.result({ entry, back: entry.day ? today : CLOSE, isSudden: true });
    else if (asDaily(game) && game.rival === undefined) app.show.today();
    else showInvitation({ app, deal: game, isSudden: true });
  };
}
