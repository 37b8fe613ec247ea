import type { VNode } from "preact";
import type { Journal } from "../journal/journal.ts";
import { useJournal } from "../journal/use-journal.ts";
import { DAILIES, dailyStart } from "../records/daily.ts";
import { resultAmong } from "../records/entry.ts";
import { count } from "../records/results.ts";
import { store } from "../store/store.ts";
import { useToday } from "./use-today.ts";

/** On TODAY's button: how many of the day's games are left. */
export function Badge({ journal }: { journal: Journal }): VNode | null {
  return store.hasPicture.value ? <GamesLeft journal={journal} /> : null;
}

function GamesLeft({ journal }: { journal: Journal }): VNode | null {
  const day = useToday();
  const entries = useJournal(journal, () => journal.ofDays(day, day), day);
  const left = DAILIES.filter(
    (daily) => entries && !resultAmong(entries, dailyStart(daily, day)),
  ).length;
  return left > 0 ? (
    <span id="today-badge" role="img" aria-label={`${count(left, "game")} left`} data-left={left} />
  ) : null;
}
