import { canBuzz, hasTouch, isBuzzing, isForThumb } from "../../storage/switches.ts";
import { notice } from "../../ui/notice.ts";
import { type Choice, CLOSE, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { type Faceplates, showFaceplates } from "./faceplates.tsx";
import { showNotices } from "./notices.tsx";

const FULL_SCREEN: Choice = {
  label: "Full screen",
  act: () =>
    void (
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen()
    ).catch(() => (notice.value = { text: "full screen needs a key or a tap", isBad: true })),
};

function switchBuzz(): void {
  isBuzzing.value = !isBuzzing.value;
  notice.value = { text: isBuzzing.value ? "buzz on" : "buzz off" };
}

export function showMore({ wasm4, session }: App, faceplates: Faceplates, netplay: Choice[]): void {
  const choices: (Choice | false)[] = [
    { label: "WASM-4 menu", act: () => void (wasm4.showsMenu = true) },
    ...netplay,
    { label: "Faceplates", act: () => showFaceplates(faceplates) },
    document.fullscreenEnabled && FULL_SCREEN,
    hasTouch &&
      !session.isOnline && {
        label: isForThumb.value ? "Calculator keys" : "Touch layout",
        act: () => (isForThumb.value = !isForThumb.value),
      },
    canBuzz && { label: isBuzzing.value ? "Turn buzz off" : "Turn buzz on", act: switchBuzz },
    { label: "Notices", act: showNotices },
    CLOSE,
  ];
  showSheet(
    <Sheet title="More" className="if-room" choices={choices.filter((choice) => choice !== false)}>
      <p>
        WASM-4's menu has save states. Rules, settings and credits are on the game's home screen.
      </p>
    </Sheet>,
  );
}
