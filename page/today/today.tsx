import type { VNode } from "preact";
import type { Game } from "../cart/modes.ts";
import { CLOSE, Sheet, showSheet } from "../sheets/sheet.tsx";
import { codeOfDay, DAILY_MODES } from "./day.ts";

type Play = (game: Game) => void;

function Today({ play }: { play: Play }): VNode {
  const now = new Date();
  const code = codeOfDay(now);
  const games = DAILY_MODES.map((mode) => ({ label: mode.name, act: () => play({ mode, code }) }));
  return (
    <Sheet
      title={now.toLocaleDateString("en", { weekday: "long", month: "long", day: "numeric" })}
      choices={[...games, CLOSE]}
    >
      <p>Everybody gets the same deal today. Its code is {code}.</p>
    </Sheet>
  );
}

export function showToday(play: Play): void {
  showSheet(<Today play={play} />);
}
