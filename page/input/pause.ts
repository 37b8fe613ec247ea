import { seen } from "../engine/seen.ts";
import { drawnKey } from "./keys.ts";
import type { Input } from "./queue.ts";

/** What a pause key would do just now. A game with no clock pauses in its mode's menu. */
export function pauseAction(): "Pause" | "Play" | undefined {
  const { game, buttons = [] } = seen.snapshot.value ?? {};
  const isOnContinue = buttons.some(
    ({ role, isHighlighted }) => isHighlighted && role === "Continue",
  );
  if (isOnContinue || game?.board?.clock?.isPaused) return "Play";
  return game && !game.isOver ? "Pause" : undefined;
}

export function togglePause(input: Input): void {
  const action = pauseAction();
  if (action === "Play") input.tap(drawnKey("x"));
  else if (action && seen.snapshot.value?.game?.board?.clock) input.pause();
  else if (action) input.tap(drawnKey("Escape"));
}
