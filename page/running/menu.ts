import { Button } from "../input/keys.ts";
import type { Input } from "../input/queue.ts";
import type { Player } from "../player/player.ts";

const SECOND = { key: "x", code: "", isDrawn: true };

/** Lets the page's keys work WASM-4's menu. Escape closes it, and so does the key that opened it. */
export function steerMenu(player: Player, input: Input): void {
  player.onMenu({
    poll() {
      const frame = input.next();
      // Left Shift is pad 2's APPS, which would choose a row on the way to Shift+Enter.
      frame.pads[1] &= ~Button.Apps;
      if (!frame.typed && !frame.opensMenu) return frame;
      player.showsMenu = false;
      input.reset();
      return input.now();
    },
    closed: () => input.reset(),
    rowClicked: () => input.tap(SECOND),
  });
}
