import { asDaily } from "../../games/daily.ts";
import { CLOSE } from "../../ui/sheet.tsx";
import type { Desk } from "../app.ts";
import { showResult } from "../results/result.tsx";
import { showInvitation } from "./invitation.tsx";

/** Every way out of a side game leads to a sheet. */
export function greetOnLeaving(desk: Desk): void {
  desk.side.onLeft = (game, entry) => {
    if (entry) showResult({ desk, entry, back: entry.day ? desk.today : CLOSE, isSudden: true });
    else if (asDaily(game) && game.rival === undefined) desk.today.act?.();
    else showInvitation(desk, game, true);
  };
}
