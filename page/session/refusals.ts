import type { Wasm4 } from "../host/wasm4.ts";
import { tell } from "../ui/sheet.tsx";
import type { Side } from "./side.ts";

/** A save state would give a side game a fresh try, and netplay would take it out of the page's sight. */
export function refuseStatesAndNetplay(wasm4: Wasm4, side: Side): void {
  wasm4.guardStatesAndNetplay(() => {
    if (side.isInCart)
      tell("Not in this game", [
        "Save states and netplay are off in the day's games and in challenges. CLEAR leads to your own cart.",
      ]);
    return !side.isInCart;
  });
}
