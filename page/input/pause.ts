import { seen } from "../engine/seen.ts";
import { drawnKey } from "./keys.ts";
import type { Input } from "./queue.ts";

/** What a pause key would do just now. A game with no clock pauses in its mode's menu. */
export function pauseAction(): "Pause" | "Play" | undefined {
  const { screen, game, buttons = [] } = seen.snapshot.value ?? {};
  const isOnContinue =
    screen === "ModeMenu" &&
    buttons.some(({ texts, isHighlighted }) => isHighlighted && texts[0] === "CONTINUE");
  if (isOnContinue || game?.board?.clock?.isPaused) return "Play";
  return game && !game.isOver ? "Pause" : undefined;
}

export function togglePause(input: Input): void {
  const action = pauseAction();
  if (action === "Play") input.tap(drawnKey("x"));
  else if (action && seen.snapshot.value?.game?.board?.clock) input.pause();
  else if (action) input.tap(drawnKey("Escape"));
}
