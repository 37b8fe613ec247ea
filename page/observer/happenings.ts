import { Milestone } from "../../build/generated/facts.ts";
import { type Standing, standingOf } from "./game.ts";
import type { Copy } from "./module.ts";
import { type Move, moveOf } from "./moves.ts";
import { nameIn } from "./names.ts";

/** A move that the rules accepted, a wave of so many pieces, or what became of the game. */
export type Happening =
  { move: Move } | { wave: number } | { milestone: keyof typeof Milestone; game: Standing };

export function happeningsWhile(copy: Copy, run: () => void): Happening[] {
  const { exports } = copy;
  const happenings: Happening[] = [];
  copy.listenWhile(
    {
      onAct(...values) {
        if (exports.isPlaying()) happenings.push({ move: moveOf(exports, ...values) });
      },
      onWave() {
        if (exports.isPlaying()) happenings.push({ wave: exports.waveSize() });
      },
      onMilestone(number) {
        const milestone = nameIn(Milestone, number) as keyof typeof Milestone;
        happenings.push({ milestone, game: standingOf(exports) });
      },
    },
    run,
  );
  return happenings;
}
