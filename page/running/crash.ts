import type { Player } from "../player/player.ts";
import type { Saves } from "../saves/saves.ts";
import { tell } from "../sheets/sheet.tsx";

export function tellOfCrashes(player: Player, saves: Saves): void {
  const again = (): void => {
    if (!player.isNetplay) return saves.restartCart();
    // The address may hold an invitation. Closing the sheet steps back in the history first.
    addEventListener("popstate", () => location.assign(location.origin + location.pathname));
  };
  player.onCrash((cause) =>
    tell(
      "The game has stopped",
      [cause, "What was saved is safe."],
      [{ label: "Start again", act: again }],
    ),
  );
}
