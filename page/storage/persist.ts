import { effect } from "@preact/signals";
import { store } from "../store/store.ts";

/** Asks the browser to keep its storage. Firefox asks the player in turn, so it waits for a game to end or be left. */
export function askToPersistAtABreak(): void {
  const stop = effect(() => {
    const [screen, game] = [store.screen.value, store.game.value];
    const isBreak = game && (screen === "ModeMenu" || (screen === "Dialog" && game.isOver));
    if (!isBreak || !store.isSaving.value) return;
    void navigator.storage?.persist?.().catch(() => false);
    stop();
  });
}
