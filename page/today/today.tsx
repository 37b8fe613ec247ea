import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../cart/modes.ts";
import { CLOSE, Sheet, showSheet } from "../sheets/sheet.tsx";
import { codeOfDay, DAILY_MODES } from "./day.ts";

type Play = (game: Game) => void;

/** A timer set for midnight would miss a sleep, or a change of the clock. */
function useNow(): Date {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

function Today({ play }: { play: Play }): VNode {
  const now = useNow();
  const code = codeOfDay(now);
  const games = DAILY_MODES.map((mode) => ({
    label: mode.name,
    act: () => play({ mode, code: codeOfDay(new Date()) }),
  }));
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
