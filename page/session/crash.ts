import type { Wasm4 } from "../host/wasm4.ts";
import type { Saves } from "../storage/saves.ts";
import { tell } from "../ui/sheet.tsx";

export function tellOfCrashes(wasm4: Wasm4, saves: Saves): void {
  const again = (): void => {
    wasm4.netplay.leave();
    saves.restartCart();
  };
  wasm4.onCrash((cause) =>
    tell(
      "The game has stopped",
      [cause, "What was saved is safe."],
      [{ label: "Start again", act: again }],
    ),
  );
}
