import type { VNode } from "preact";
import { DAILIES } from "../../games/daily.ts";
import { resultAmong } from "../../games/entry.ts";
import { count } from "../../games/words.ts";
import type { Journal } from "../../storage/journal.ts";
import { useJournal } from "../use-journal.ts";
import { useToday } from "./use-today.ts";

/** On TODAY's button: how many of the day's games are left. */
export function Badge({ journal }: { journal: Journal }): VNode | null {
  const day = useToday();
  const entries = useJournal(journal, () => journal.ofDays(day, day), day);
  const left = DAILIES.filter(
    (daily) => entries && !resultAmong(entries, daily.dealOn(day)),
  ).length;
  return left > 0 && journal.isOpen.value ? (
    <span id="today-badge" role="img" aria-label={`${count(left, "game")} left`} data-left={left} />
  ) : null;
}
