import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Deal } from "../../engine/game.ts";
import { asDaily, DAILIES } from "../../games/daily.ts";
import { codeOfDay, type Day, inWords, today } from "../../games/days.ts";
import { dealNumbered, dealText } from "../../games/deals.ts";
import { resultAmong } from "../../games/entry.ts";
import { KINDS } from "../../games/kinds/table.ts";
import { clock } from "../../host/clock.ts";
import { streakOf } from "../../storage/totals.ts";
import { sideGames } from "../../storage/under-way.ts";
import { ChoiceButton, CLOSE, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { request } from "../requests.ts";
import { useJournal } from "../use-journal.ts";
import { Calendar, daysOfMonth } from "./calendar.tsx";
import { DailyRow, WaitingRow } from "./rows.tsx";
import { useToday } from "./use-today.ts";

const LONG_GAMES = KINDS.filter(({ isLongGame }) => isLongGame);
const MOST_WAITING = 5;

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
  const waiting = sideGames
    .all()
    .filter((game) => asDaily(game)?.day !== now || resultAmong(todays, game))
    .filter(({ begunAt, rival }) => begunAt ?? rival)
    .sort((a, b) => (b.begunAt ?? Infinity) - (a.begunAt ?? Infinity) || 0);
  useLayoutEffect(
    () => document.querySelector<HTMLElement>("dialog .main")?.focus(),
    [month === undefined],
  );
  return (
    <Sheet
      title={inWords(day, { weekday: "short", day: "numeric", month: "short" }).replace(",", "")}
      corner={streak > 0 ? `${streak}-day streak` : undefined}
      size="large"
      choices={[CLOSE, { label: "Statistics", act: () => app.show.statistics(back) }]}
    >
      <div class="columns">
        <div>
          <ul class="rows daily">
            {entries &&
              DAILIES.map((daily) => (
                <DailyRow
                  key={daily.name}
                  app={app}
                  daily={daily}
                  day={day}
                  entries={entries}
                  back={back}
                />
              ))}
          </ul>
          <p class="aside">{day < now ? "A past day: new results are late." : note}</p>
          <Keeping app={app} />
          <ul class="rows">
            {waiting.slice(0, MOST_WAITING).map((game) => (
              <WaitingRow key={dealText(game)} app={app} game={game} />
            ))}
          </ul>
        </div>
        <Calendar
          today={now}
          chosen={day}
          choose={(each) => choose(each < now ? each : undefined)}
          entries={entries ?? []}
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
  return app.journal.isOpen.value ? null : (
    <p role="status">
      This browser won't open the journal. New games wait for it, and older ones are not shown.
    </p>
  );
}

export function showToday(props: Props): void {
  showSheet(<Today {...props} />);
}
