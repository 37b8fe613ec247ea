import type { VNode } from "preact";
import type { Deal } from "../engine/game.ts";
import { kindOf } from "../games/kinds/table.ts";
import { marksOf } from "../games/stars.ts";
import { count } from "../games/words.ts";

/** What each star of one of the day's games takes, and after the game which were `won`. */
export function Marks({ deal, won }: { deal: Deal; won?: number }): VNode | null {
  const { daily } = kindOf(deal);
  if (!daily) return null;
  return (
    <ul class="marks">
      {marksOf(daily, deal).map((mark, at) => (
        <li key={at} class={at < (won ?? 0) ? "won" : undefined}>
          <b role="img" aria-label={count(at + 1, "star") + (at < (won ?? 0) ? ", won" : "")}>
            {"★".repeat(at + 1)}
          </b>
          {mark}
        </li>
      ))}
    </ul>
  );
}
