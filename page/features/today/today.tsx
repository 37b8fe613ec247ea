import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { weekdayAndDateOf } from "../../games/days.ts";
import { dealOf, dealText } from "../../games/deals.ts";
import { count } from "../../games/words.ts";
import { DAYS_FOR_A_REST, type Streak } from "../../storage/streak.ts";
import { sideGames } from "../../storage/under-way.ts";
import { CLOSE, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { nextOf, resultsAmong } from "../day-reading.ts";
import { shareDay } from "../sharing.ts";
import { UNREAD_JOURNAL } from "../use-journal.ts";
import { BackupOffer } from "./backup-offer.tsx";
import { showCalendar } from "./calendar.tsx";
import { DailyRow, FriendsRow, WaitingRow } from "./rows.tsx";
import { Week } from "./week.tsx";
import { streakInWords, tallyOf, waitInWords } from "./words.ts";

function restInWords({ restDays }: Streak): string {
  return restDays > 0
    ? `${count(restDays, "rest day")} in hand. A missed day spends one, and the streak goes on.`
    : `Every ${DAYS_FOR_A_REST} days in a row earn a rest day.`;
}

function Keeping({ app }: { app: App }): VNode | null {
  if (!app.saves.isSaving.value)
    return (
      <p role="status">
        This browser isn't saving. The games play, but nothing is kept once the page is closed.
      </p>
    );
  return app.journal.isOpen.value ? null : <p role="status">{UNREAD_JOURNAL}</p>;
}

/** Every challenge that waits, and each side game under way that has no row among the day's. */
function Waiting({ app }: { app: App }): VNode | null {
  const { games, waitingChallenges } = app.shown;
  const listed = games.filter(({ result }) => !result).map(({ deal }) => dealText(deal));
  const begun = sideGames.all().filter((game) => game.begunAt && !listed.includes(dealText(game)));
  const deals = new Map(
    [...waitingChallenges, ...begun].map((each) => [dealText(each), dealOf(each)]),
  );
  if (games.length === 0 || deals.size === 0) return null;
  return (
    <ul class="rows">
      {[...deals].map(([text, deal]) => (
        <WaitingRow
          key={text}
          app={app}
          deal={deal}
          challenges={waitingChallenges.filter((each) => dealText(each) === text)}
        />
      ))}
    </ul>
  );
}

/** The day's games in full. Once all are done, it is the day's summary. */
function Day({ app }: { app: App }): VNode {
  const { shown, journal } = app;
  const { games, streak, isPast } = shown;
  const next = nextOf(games);
  const isDone = games.length > 0 && !next;
  const back = { label: "Back", act: app.show.day };
  const results = resultsAmong(games);
  const share = {
    label: "Share the day",
    stays: true,
    act: () => shareDay(app, shown.day.value, results, back),
  };
  const [first, ...others] = [
    ...(results.length > 0 ? [share] : []),
    ...(isPast ? [{ label: "Today", act: () => showToday(app) }] : []),
    CLOSE,
  ];
  useLayoutEffect(
    () => document.querySelector<HTMLElement>("dialog .first")?.focus({ preventScroll: true }),
    [games.length],
  );
  return (
    <Sheet
      title={weekdayAndDateOf(shown.day.value)}
      corner={isPast ? "a past day" : isDone ? "all done" : undefined}
      size="large"
      choices={[
        { ...first, isWide: true },
        { label: "Calendar", act: () => showCalendar(app) },
        { label: "Statistics", act: () => app.show.statistics(back) },
        ...others,
      ]}
    >
      <Keeping app={app} />
      {isDone && (
        <p class="score">
          <b>{tallyOf(games)} ★</b> {waitInWords(shown)}
        </p>
      )}
      <ul class="rows daily">
        {games.map((game) => (
          <DailyRow key={game.daily.name} app={app} game={game} isNext={game === next} />
        ))}
      </ul>
      <FriendsRow app={app} />
      <Waiting app={app} />
      <div class="standing">
        <Week shown={shown} />
        <p class="label">
          {next && <span>{tallyOf(games)} stars</span>}
          <span>{journal.isOpen.value ? streakInWords(shown) : "streak unknown"}</span>
          {streak && streak.longest > streak.days && <span>longest {streak.longest}</span>}
        </p>
      </div>
      {isPast && next && <p>A game that you play now is late, and mends no streak.</p>}
      {!isPast && streak && streak.days > 0 && <p>{restInWords(streak)}</p>}
      {!isPast && streak && <BackupOffer app={app} streak={streak.days} />}
    </Sheet>
  );
}

export function showDay(app: App): void {
  showSheet(<Day app={app} />);
}

/** It is also the way back from a past day. */
export function showToday(app: App): void {
  app.shown.choose();
  showDay(app);
}
