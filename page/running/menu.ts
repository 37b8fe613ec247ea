import { Button, drawnKey } from "../input/keys.ts";
import type { Input } from "../input/queue.ts";
import type { Player } from "../player/player.ts";
import { store } from "../store/store.ts";

/** Lets the page's keys work WASM-4's menu. Escape closes it, and so does the key that opened it. */
export function steerMenu(player: Player, input: Input): void {
  player.onMenu({
    poll() {
      const frame = input.next();
      store.menuRow.value = player.menuRow;
      // Left Shift is pad 2's APPS, which would choose a row on the way to Shift+Enter.
      frame.pads[1] &= ~Button.Apps;
      if (!frame.typed && !frame.opensMenu) return frame;
      player.showsMenu = false;
      input.reset();
      return input.now();
    },
    closed: () => input.reset(),
    rowClicked: () => input.tap(drawnKey("x")),
  });
}
