import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Deal } from "../../engine/game.ts";
import { type DailyGame, dealsOn, gamesOn } from "../../games/daily.ts";
import { codeOfDay, type Day, inWords, today } from "../../games/days.ts";
import { dealNumbered, dealOf, dealText } from "../../games/deals.ts";
import { resultOn, starsOfEntry } from "../../games/entry.ts";
import { KINDS } from "../../games/kinds/table.ts";
import { MOST_STARS } from "../../games/stars.ts";
import { count, sum } from "../../games/words.ts";
import { clock } from "../../host/clock.ts";
import { DAYS_FOR_A_REST, type Streak, streakOf } from "../../storage/streak.ts";
import { placeOfFirstTry, sideGames } from "../../storage/under-way.ts";
import { ChoiceButton, CLOSE, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { request } from "../requests.ts";
import { UNREAD_JOURNAL, useJournal } from "../use-journal.ts";
import { BackupOffer } from "./backup-offer.tsx";
import { Calendar, daysOfMonth } from "./calendar.tsx";
import { DailyRow, WaitingRow } from "./rows.tsx";
import { useToday } from "./use-today.ts";

const LONG_GAMES = KINDS.filter(({ isLongGame }) => isLongGame);

interface Props {
  app: App;
  /** Without one it follows the clock. */
  day?: Day;
}

/** One that was begun in a page with no calendar goes on as it is. */
function gamesToPlayOn(day: Day): DailyGame[] {
  return gamesOn(day).map(({ daily, deal }) => ({
    daily,
    deal: dealsOn(daily, day).find(placeOfFirstTry) ?? deal,
  }));
}

function streakInWords({ days, longest }: Streak): string | undefined {
  return longest === 0
    ? undefined
    : `${days > 0 ? `${days}-day streak` : "no streak"}, longest ${longest}`;
}

function restInWords({ restDays }: Streak): string {
  return restDays > 0
    ? `${count(restDays, "rest day")} in hand. A missed day spends one, and the streak goes on.`
    : `Every ${DAYS_FOR_A_REST} days in a row earn a rest day.`;
}

function Today(props: Props): VNode {
  const { app } = props;
  const { journal } = app;
  const now = useToday();
  const [chosen, choose] = useState(props.day);
  const day = chosen && chosen < now ? chosen : now;
  const [first] = daysOfMonth(day);
  const month = useJournal(
    journal,
    async () => ({ first, entries: await journal.ofDays(first, `${first.slice(0, 8)}31`) }),
    first,
  );
  const entries = month?.first === first ? month.entries : undefined;
  const games = gamesToPlayOn(day);
  const results = games.flatMap(({ daily }) => resultOn(entries ?? [], daily, day) ?? []);
  const won = `${sum(results.map((entry) => starsOfEntry(entry) ?? 0))} of ${MOST_STARS * games.length} stars.`;
  const note =
    results.length === games.length
      ? "All done. New games come at midnight."
      : "Everybody has the same games today.";
  const totals = useJournal(journal, () => journal.totals());
  const streak = totals && streakOf(totals, now, clock.zone());
  const play = (deal: Deal): void => request(app, { type: "playOwn", order: { deal } });
  const back = { label: "Back", act: () => showToday({ ...props, day: chosen }) };
  const challenges = useJournal(journal, () => journal.waitingChallenges()) ?? [];
  const challengesOn = (deal: Deal): number =>
    challenges.filter((each) => dealText(each) === dealText(deal)).length;
  const begun = sideGames.all().filter(({ begunAt }) => begunAt);
  const byText = new Map([...challenges, ...begun].map((each) => [dealText(each), dealOf(each)]));
  // A game of the day that is shown has a row already, until it has a result.
  for (const { daily, deal } of games)
    if (!resultOn(entries ?? [], daily, day)) byText.delete(dealText(deal));
  const isRead = journal.isOpen.value;
  useLayoutEffect(
    () => document.querySelector<HTMLElement>("dialog .main")?.focus(),
    [month === undefined],
  );
  return (
    <Sheet
      title={inWords(day, { weekday: "short", day: "numeric", month: "short" }).replace(",", "")}
      corner={!isRead ? "streak unknown" : streak && streakInWords(streak)}
      size="large"
      className="today"
      choices={[CLOSE, { label: "Statistics", act: () => app.show.statistics(back) }]}
    >
      <div class="columns">
        <div>
          <Keeping app={app} />
          <ul class="rows daily">
            {entries &&
              games.map(({ daily, deal }) => (
                <DailyRow
                  key={daily.name}
                  app={app}
                  daily={daily}
                  deal={deal}
                  day={day}
                  entries={entries}
                  challenges={challengesOn(deal)}
                  back={back}
                />
              ))}
          </ul>
          <p class="aside">
            {won} {day < now ? "A past day: new results are late." : note}
          </p>
          {isRead && streak && streak.days > 0 && <p class="aside">{restInWords(streak)}</p>}
          {isRead && streak && <BackupOffer app={app} streak={streak.days} />}
          <ul class="rows">
            {[...byText.values()].map((deal) => (
              <WaitingRow
                key={dealText(deal)}
                app={app}
                deal={deal}
                challenges={challengesOn(deal)}
              />
            ))}
          </ul>
        </div>
        <Calendar
          today={now}
          chosen={day}
          choose={(each) => choose(each < now ? each : undefined)}
          entries={isRead ? entries : undefined}
          rested={streak?.rested ?? []}
        />
        <div class="more">
          <p>Longer games, on your own cart, with the day's code: {codeOfDay(day)}.</p>
          {LONG_GAMES.map((kind) => (
            <ChoiceButton
              key={kind.name}
              label={kind.name}
              act={() => play(dealNumbered(kind, codeOfDay(chosen ?? today())))}
            />
          ))}
          <ChoiceButton label="Paste a challenge" act={app.show.challengeField} />
        </div>
      </div>
    </Sheet>
  );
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

export function showToday(props: Props): void {
  showSheet(<Today {...props} />);
}
