import { type Faceplates, showFaceplates } from "../faceplates/faceplates.tsx";
import type { Player } from "../player/player.ts";
import { type Choice, CLOSE, tell } from "../sheets/sheet.tsx";

const FULL_SCREEN: Choice = {
  label: "Full screen",
  act: () =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()),
};

export function showMore(player: Player, faceplates: Faceplates): void {
  const menu = { label: "WASM-4 menu", act: () => void (player.showsMenu = true) };
  tell(
    "More",
    [
      "WASM-4's menu has netplay and save states. Rules, settings and credits are on the game's home screen.",
    ],
    [
      menu,
      { label: "Faceplates", act: () => showFaceplates(faceplates) },
      ...(document.fullscreenEnabled ? [FULL_SCREEN] : []),
      CLOSE,
    ],
  );
}
