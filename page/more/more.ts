import { type Faceplates, showFaceplates } from "../faceplates/faceplates.tsx";
import type { Player } from "../player/player.ts";
import { type Choice, CLOSE, tell } from "../sheets/sheet.tsx";
import { store } from "../store/store.ts";
import { canBuzz, hasTouch, isBuzzing, isForThumb } from "../thumb/habits.ts";

const FULL_SCREEN: Choice = {
  label: "Full screen",
  act: () =>
    void (
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen()
    ).catch(() => (store.notice.value = { text: "full screen needs a key or a tap", isBad: true })),
};

function switchBuzz(): void {
  isBuzzing.value = !isBuzzing.value;
  store.notice.value = { text: isBuzzing.value ? "buzz on" : "buzz off" };
}

export function showMore(player: Player, faceplates: Faceplates, netplay: Choice[]): void {
  const choices: (Choice | false)[] = [
    { label: "WASM-4 menu", act: () => void (player.showsMenu = true) },
    ...netplay,
    { label: "Faceplates", act: () => showFaceplates(faceplates) },
    document.fullscreenEnabled && FULL_SCREEN,
    hasTouch &&
      !store.isOnline.value && {
        label: isForThumb.value ? "Calculator keys" : "Touch layout",
        act: () => (isForThumb.value = !isForThumb.value),
      },
    canBuzz && { label: isBuzzing.value ? "Turn buzz off" : "Turn buzz on", act: switchBuzz },
    CLOSE,
  ];
  tell(
    "More",
    ["WASM-4's menu has save states. Rules, settings and credits are on the game's home screen."],
    choices.filter((choice) => choice !== false),
  );
}
