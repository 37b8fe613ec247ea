import { effect } from "@preact/signals";
import { seen } from "../engine/seen.ts";
import { Saves } from "./saves.ts";

/** Asks the browser to keep its storage. Firefox asks the player in turn, so it waits for a game to end or be left. */
export function askToPersistAtABreak(saves: Saves): void {
  const stop = effect(() => {
    const [screen, game] = [seen.screen.value, seen.game.value];
    const isBreak = game && (screen === "ModeMenu" || (screen === "Dialog" && game.isOver));
    if (!isBreak || !saves.isSaving.value) return;
    void navigator.storage?.persist?.().catch(() => false);
    stop();
  });
}
