import type { VNode } from "preact";
import { gamesOn } from "../../games/daily.ts";
import { resultOn } from "../../games/entry.ts";
import { count } from "../../games/words.ts";
import type { Journal } from "../../storage/journal.ts";
import { useJournal } from "../use-journal.ts";
import { useToday } from "./use-today.ts";

/** On TODAY's button: how many of the day's games are left. */
export function Badge({ journal }: { journal: Journal }): VNode | null {
  const day = useToday();
  const entries = useJournal(journal, () => journal.ofDays(day, day), day);
  const left = gamesOn(day).filter(({ daily }) => entries && !resultOn(entries, daily, day)).length;
  return left > 0 && journal.isOpen.value ? (
    <span id="today-badge" role="img" aria-label={`${count(left, "game")} left`} data-left={left} />
  ) : null;
}
