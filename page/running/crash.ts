import type { Player } from "../player/player.ts";
import type { Saves } from "../saves/saves.ts";
import { tell } from "../sheets/sheet.tsx";

export function tellOfCrashes(player: Player, saves: Saves): void {
  const again = (): void => {
    player.netplay.leave();
    saves.restartCart();
  };
  player.onCrash((cause) =>
    tell(
      "The game has stopped",
      [cause, "What was saved is safe."],
      [{ label: "Start again", act: again }],
    ),
  );
}
