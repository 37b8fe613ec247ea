import { Milestone } from "../../build/generated/facts.ts";
import { type Standing, standingOf } from "./game.ts";
import type { CartCopy } from "./cart-copy.ts";
import { type Move, moveOf } from "./moves.ts";
import { nameIn } from "./names.ts";

/** A move that the rules accepted, a wave of so many pieces, or what became of the game. */
export type GameEvent =
  { move: Move } | { wave: number } | { milestone: keyof typeof Milestone; game: Standing };

export function eventsDuring(copy: CartCopy, run: () => void): GameEvent[] {
  const { exports } = copy;
  const events: GameEvent[] = [];
  copy.listenWhile(
    {
      onAct(...values) {
        if (exports.isPlaying()) events.push({ move: moveOf(exports, ...values) });
      },
      onWave() {
        if (exports.isPlaying()) events.push({ wave: exports.waveSize() });
      },
      onMilestone(number) {
        const milestone = nameIn(Milestone, number) as keyof typeof Milestone;
        events.push({ milestone, game: standingOf(exports) });
      },
    },
    run,
  );
  return events;
}
