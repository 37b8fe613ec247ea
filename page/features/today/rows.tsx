import type { ComponentChildren, VNode } from "preact";
import type { Deal } from "../../engine/game.ts";
import { captionOfDeal } from "../../games/daily.ts";
import type { Day } from "../../games/days.ts";
import { type Entry, resultOn } from "../../games/entry.ts";
import type { Daily } from "../../games/kinds/kind.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { footnoteOf, resultInWords } from "../../games/results.ts";
import { count } from "../../games/words.ts";
import { placeOfFirstTry, sideGames } from "../../storage/under-way.ts";
import { shareEntry } from "../../ui/send.ts";
import { type Choice, ChoiceButton } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { request } from "../requests.ts";
import { useJournal } from "../use-journal.ts";

/** A rule that none of so many games had is told again. */
const REMEMBERED = 10;

function Row({
  name,
  line,
  children,
}: {
  name: string;
  line: string;
  children: ComponentChildren;
}): VNode {
  return (
    <li>
      <p>
        <b>{name}</b> {line}
      </p>
      {children}
    </li>
  );
}

interface Props {
  app: App;
  daily: Daily;
  deal: Deal;
  day: Day;
  entries: Entry[];
  /** How many wait on it. */
  challenges: number;
  /** Leads back to this day. */
  back: Choice;
}

/** Those that could have taught its rules: as one of the day's games, or on the player's own cart. */
async function recentGames({ journal }: App, daily: Daily, deal: Deal): Promise<Entry[]> {
  const categories = daily.hasNewRule ? [daily, kindOf(deal)] : [];
  return (await Promise.all(categories.map((each) => journal.ofCategory(each, REMEMBERED)))).flat();
}

function stateOf(challenges: number, isBegun: boolean): string {
  const waiting = challenges === 1 ? "a challenge" : count(challenges, "challenge");
  return [challenges > 0 && waiting, isBegun && "under way"].filter(Boolean).join(", ");
}

/** One of a day's games, to play or with its result. */
export function DailyRow({ app, daily, deal, day, entries, challenges, back }: Props): VNode {
  const entry = resultOn(entries, daily, day);
  const played = useJournal(app.journal, () => recentGames(app, daily, deal)) ?? [];
  if (entry)
    return (
      <Row name={daily.name} line={resultInWords(entry) + footnoteOf(entry)}>
        <ChoiceButton
          label="Open"
          name={`Open ${daily.name}`}
          act={() => app.show.result({ entry, back })}
        />
        <ChoiceButton
          label="Share"
          name={`Share ${daily.name}`}
          stays
          act={() => shareEntry(entry, back)}
        />
      </Row>
    );
  const isBegun = Boolean(placeOfFirstTry(deal) ?? sideGames.of(deal).begunAt);
  const label = isBegun ? "Continue" : "Play";
  const hasRival = challenges > 0 || sideGames.of(deal).rival !== undefined;
  const needsTelling = hasRival || (!isBegun && daily.hasNewRule?.(deal, played));
  return (
    <Row name={daily.name} line={stateOf(challenges, isBegun) || daily.blurb(deal)}>
      <ChoiceButton
        isMain
        label={label}
        name={`${label} ${daily.name}`}
        act={() =>
          needsTelling ? app.show.invitation(deal) : request(app, { type: "playSide", deal })
        }
      />
    </Row>
  );
}

/** Any other game that has a challenge waiting, or is under way as a side game. */
export function WaitingRow({
  app,
  deal,
  challenges,
}: Pick<Props, "app" | "deal" | "challenges">): VNode {
  const name = captionOfDeal(deal);
  return (
    <Row name={name} line={stateOf(challenges, Boolean(sideGames.of(deal).begunAt))}>
      <ChoiceButton label="Open" name={`Open ${name}`} act={() => app.show.invitation(deal)} />
    </Row>
  );
}
