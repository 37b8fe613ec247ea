import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { seen } from "../../engine/seen.ts";
import { weekdayAndDateOf } from "../../games/days.ts";
import { dealText } from "../../games/deals.ts";
import { rivalsOn } from "../../games/rivals.ts";
import { type DayVerdict, resultsOfFriends, verdictOfDay } from "../../games/tables.ts";
import { Name } from "../../ui/name.tsx";
import { type Choice, ChoiceButton, CLOSE, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App, TablesOptions } from "../app.ts";
import { type DayReading, type GameOfDay, gamesIn, readDay, resultsAmong } from "../day-reading.ts";
import { GameTable } from "../game-table.tsx";
import { choiceOfNext } from "../requests.ts";
import { shareDay } from "../sharing.ts";
import { UNREAD_JOURNAL, useJournal } from "../use-journal.ts";
import { StarTable } from "./star-table.tsx";

const STARS = "Stars";

/** A table by its name, and any row of it that the player comes back to. */
interface Place {
  tab: string;
  leftBy?: string;
}

interface Props extends TablesOptions {
  app: App;
  place?: Place;
}

function Verdict({ name, headline, detail, isAhead }: DayVerdict & { name: string }): VNode {
  return (
    <p class={isAhead ? "verdict banner good" : "verdict banner"}>
      <span>{headline}</span>{" "}
      <span class="label">
        against <Name name={name} />
        {detail}
      </span>
    </p>
  );
}

function TableOfGame({
  app,
  reading,
  game,
  ...returning
}: {
  app: App;
  reading: DayReading;
  game: GameOfDay;
  backTo: (id: string) => Choice;
  leftBy?: string;
}): VNode {
  const { day, entries, received } = reading;
  const { result, daily } = game;
  const deal = result ?? { ...game.deal, day };
  const rivals = rivalsOn(deal, received, seen.rules.value);
  const finishes = entries.filter((entry) => dealText(entry) === dealText(deal));
  return (
    <>
      <GameTable app={app} result={result} finishes={finishes} rivals={rivals} {...returning} />
      {!result && (
        <ul class="rows">
          <li>
            <p>
              {rivals.length > 0
                ? "You can watch these once your own is over."
                : "Nobody has sent this game."}
            </p>
            <ChoiceButton
              label="Open"
              name={`Open ${daily.name}`}
              act={() => app.show.invitation(game.deal)}
            />
          </li>
        </ul>
      )}
    </>
  );
}

/** A day's tables: one of its stars, and one for each game. */
function Tables(props: Props): VNode {
  const { app, day, friend, aside } = props;
  const { journal, shown } = app;
  const [{ tab, leftBy }, setPlace] = useState(props.place ?? { tab: STARS });
  const reading = useJournal(journal, () => readDay(journal, day));
  const games = reading ? gamesIn(reading) : [];
  const [results, game] = [resultsAmong(games), games.find(({ daily }) => daily.name === tab)];
  const theirs = reading && friend && resultsOfFriends(reading.received, day).get(friend);
  const verdict = theirs && verdictOfDay(results, theirs);
  const backTo = (leftBy?: string): Choice => ({
    label: "Back",
    act: () => showTables({ ...props, place: { tab, leftBy } }),
  });
  const back = backTo();
  const next = choiceOfNext(app, games);
  const [first, ...others] = [
    ...(next ? [{ ...next, act: () => (shown.choose(day), next.act?.()) }] : []),
    ...(results.length > 0
      ? [{ label: "Share the day", stays: true, act: () => shareDay(app, day, results, back) }]
      : []),
    { label: "Friends", act: () => app.show.friends(back) },
    { label: "Paste links", act: app.show.pasteField },
    CLOSE,
  ];
  return (
    <Sheet
      title={weekdayAndDateOf(day)}
      corner="the table"
      size="large"
      className="tables"
      choices={[{ ...first, isWide: true }, ...others]}
    >
      {!journal.isOpen.value && <p role="status">{UNREAD_JOURNAL}</p>}
      {verdict && <Verdict name={journal.friends.nameOf(friend)} {...verdict} />}
      {aside}
      <div class="tabs" role="group" aria-label="Which table">
        {[STARS, ...games.map(({ daily }) => daily.name)].map((name) => (
          <button key={name} aria-pressed={name === tab} onClick={() => setPlace({ tab: name })}>
            {name}
          </button>
        ))}
      </div>
      {reading && game && (
        <TableOfGame
          key={tab}
          app={app}
          reading={reading}
          game={game}
          backTo={backTo}
          leftBy={leftBy}
        />
      )}
      {reading && !game && <StarTable app={app} reading={reading} games={games} />}
    </Sheet>
  );
}

export function showTables(props: Props): void {
  showSheet(<Tables {...props} />);
}
