import { Button } from "../host/buttons.ts";
import type { Wasm4 } from "../host/wasm4.ts";
import { drawnKey } from "../input/keys.ts";
import type { Input } from "../input/queue.ts";
import { Frames } from "./frames.ts";

/** Lets the page's keys work WASM-4's menu. Escape closes it, and so does the key that opened it. */
export function steerMenu(wasm4: Wasm4, input: Input, { menuRow }: Frames): void {
  wasm4.onMenu({
    poll() {
      const frame = input.next();
      menuRow.value = wasm4.menuRow;
      // Left Shift is pad 2's APPS, which would choose a row on the way to Shift+Enter.
      frame.pads[1] &= ~Button.Apps;
      if (!frame.typed && !frame.opensMenu) return frame;
      wasm4.showsMenu = false;
      input.reset();
      return input.now();
    },
    closed: () => input.reset(),
    rowClicked: () => input.tap(drawnKey("x")),
  });
}
