// Words for what happens with no press of the player's.

import type { Write } from "../../storage/saves.ts";
import { type Notice, notice } from "../../ui/notice.ts";
import { tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";

const WRITES: Record<Write["outcome"], Notice> = {
  kept: { text: "saved", isQuiet: true },
  refused: { text: "not saved", isBad: true },
  stale: { text: "not saved: another tab", isBad: true },
};

export function raiseAlerts({ wasm4, session, saves, gamepads }: App): void {
  saves.lastWrite.subscribe((write) => {
    // Outside netplay, a cart that is behind starts again from the newest save.
    if (write && (write.outcome !== "stale" || session.isOnline))
      notice.value = WRITES[write.outcome];
  });
  gamepads.onLost = () => (notice.value = { text: "a gamepad is gone", isBad: true });
  wasm4.onNotice((text) => (notice.value = { text }));
  const startAgain = (): void => {
    wasm4.netplay.leave();
    session.restartCart();
  };
  wasm4.onCrash((cause) =>
    tell(
      "The game has stopped",
      [cause.replace("cartridge", "game"), "What was saved is safe."],
      [{ label: "Start again", act: startAgain }],
    ),
  );
}
