import type { ComponentChildren, VNode } from "preact";
import type { Review } from "../../judge/review.ts";

/** So many fit side by side on the smallest phone. Where two would overlap, the first stands for both. */
const MOST_SIGNS = 28;

interface Props {
  review: Review;
  chosen?: number;
  /** Lies over the bars. */
  children: ComponentChildren;
}

/** Which bar a press on a strip is on. */
export function turnUnder({ clientX, currentTarget }: MouseEvent, { turns }: Review): number {
  const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
  return Math.max(
    0,
    Math.min(turns.length - 1, Math.floor(((clientX - left) / width) * turns.length)),
  );
}

/** A bar for each move, as tall as its rank. A miss has a question mark, and the best move a star. */
export function Strip({ review: { turns, misses, praise }, chosen, children }: Props): VNode {
  const marked = [...misses, ...(praise ? [praise] : [])].map(({ turn }) => turn);
  const signOf = (turn: number): string | undefined => {
    if (!marked.includes(turn)) return undefined;
    const nearest = marked.find((other) => Math.abs(other - turn) < turns.length / MOST_SIGNS);
    return nearest !== turn ? "" : praise?.turn === turn ? "★" : "?";
  };
  return (
    <div class="strip" style={`--bars: ${turns.length}`}>
      {turns.map(({ rank, excuse }, turn) => (
        <span
          key={turn}
          aria-hidden
          style={`--rank: ${rank}`}
          data-sign={signOf(turn)}
          data-excused={excuse !== undefined}
          data-chosen={turn === chosen}
        />
      ))}
      {children}
    </div>
  );
}
