import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Deal } from "../../engine/game.ts";
import { asDaily, DAILIES } from "../../games/daily.ts";
import { codeOfDay, type Day, inWords, today } from "../../games/days.ts";
import { dealNumbered, dealOf, dealText } from "../../games/deals.ts";
import { resultAmong } from "../../games/entry.ts";
import { KINDS } from "../../games/kinds/table.ts";
import { clock } from "../../host/clock.ts";
import { streakOf } from "../../storage/totals.ts";
import { sideGames } from "../../storage/under-way.ts";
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
  const todays = useJournal(journal, () => journal.ofDays(now, now), now) ?? [];
  const isAllDone = DAILIES.every((daily) => resultAmong(todays, daily.dealOn(now)));
  const note = isAllDone
    ? "All done. New games come at midnight."
    : "Everybody has the same three today.";
  const totals = useJournal(journal, () => journal.totals());
  const streak = totals ? streakOf(totals, now, clock.zone()) : 0;
  const play = (deal: Deal): void => request(app, { type: "playOwn", order: { deal } });
  const back = { label: "Back", act: () => showToday({ ...props, day: chosen }) };
  const challenges = useJournal(journal, () => journal.waitingChallenges()) ?? [];
  const challengesOn = (deal: Deal): number =>
    challenges.filter((each) => dealText(each) === dealText(deal)).length;
  const begun = sideGames.all().filter(({ begunAt }) => begunAt);
  const byText = new Map([...challenges, ...begun].map((each) => [dealText(each), dealOf(each)]));
  // A game of the day that is shown has a row already, until it has a result.
  const waiting = [...byText.values()].filter(
    (deal) => asDaily(deal)?.day !== day || resultAmong(entries ?? [], deal),
  );
  const isRead = journal.isOpen.value;
  useLayoutEffect(
    () => document.querySelector<HTMLElement>("dialog .main")?.focus(),
    [month === undefined],
  );
  return (
    <Sheet
      title={inWords(day, { weekday: "short", day: "numeric", month: "short" }).replace(",", "")}
      corner={!isRead ? "streak unknown" : streak > 0 ? `${streak}-day streak` : undefined}
      size="large"
      className="today"
      choices={[CLOSE, { label: "Statistics", act: () => app.show.statistics(back) }]}
    >
      <div class="columns">
        <div>
          <Keeping app={app} />
          <ul class="rows daily">
            {entries &&
              DAILIES.map((daily) => (
                <DailyRow
                  key={daily.name}
                  app={app}
                  daily={daily}
                  day={day}
                  entries={entries}
                  challenges={challengesOn(daily.dealOn(day))}
                  back={back}
                />
              ))}
          </ul>
          <p class="aside">{day < now ? "A past day: new results are late." : note}</p>
          {isRead && <BackupOffer app={app} streak={streak} />}
          <ul class="rows">
            {waiting.map((deal) => (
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
