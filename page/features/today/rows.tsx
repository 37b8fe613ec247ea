import type { ComponentChildren, VNode } from "preact";
import { type Daily, dailyStart } from "../../games/daily.ts";
import type { Day } from "../../games/days.ts";
import { stageOf } from "../../games/deals.ts";
import { type Entry, resultAmong } from "../../games/entry.ts";
import { footnoteOf, resultInWords } from "../../games/results.ts";
import { sideGames, type UnderWay } from "../../storage/under-way.ts";
import { type Choice, ChoiceButton } from "../../ui/sheet.tsx";
import type { Desk } from "../app.ts";
import { captionOfDeal, showInvitation } from "../challenges/invitation.tsx";
import { hasNewRule } from "../challenges/rule.ts";
import { showResult } from "../results/result.tsx";
import { shareEntry } from "../share/share.ts";
import { useJournal } from "../use-journal.ts";

const BLURBS = { Blitz: "90 seconds of jewels", Ladder: "seven words, one guess each" };
/** A rule that none of so many stages had is told again. */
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
  desk: Desk;
  daily: Daily;
  day: Day;
  entries: Entry[];
  /** Leads back to this day. */
  back: Choice;
}

async function recentStages({ journal }: Desk): Promise<Entry[]> {
  return (
    await Promise.all(["Stage", "Quest"].map((kind) => journal.ofKind(kind, REMEMBERED)))
  ).flat();
}

/** One of a day's games, to play or with its result. */
export function DailyRow({ desk, daily, day, entries, back }: Props): VNode {
  const start = dailyStart(daily, day);
  const entry = resultAmong(entries, start);
  const played =
    useJournal(desk.journal, async () => (daily === "Stage" ? recentStages(desk) : [])) ?? [];
  if (entry)
    return (
      <Row name={daily} line={resultInWords(entry) + footnoteOf(entry)}>
        <ChoiceButton
          label="Open"
          name={`Open ${daily}`}
          act={() => showResult({ desk, entry, back })}
        />
        <ChoiceButton
          label="Share"
          name={`Share ${daily}`}
          stays
          act={() => shareEntry(entry, back)}
        />
      </Row>
    );
  const { begunAt, rival } = sideGames.of(start);
  const label = begunAt ? "Continue" : "Play";
  const needsTelling =
    rival !== undefined || (daily === "Stage" && !begunAt && hasNewRule(start, played));
  const blurb =
    daily === "Stage" ? `${stageOf(start).name}, in ${stageOf(start).moves} moves` : BLURBS[daily];
  return (
    <Row name={daily} line={begunAt ? "under way" : blurb}>
      <ChoiceButton
        isMain
        label={label}
        name={`${label} ${daily}`}
        act={() => (needsTelling ? showInvitation(desk, start) : desk.side.play(start))}
      />
    </Row>
  );
}

/** Any other side game that is not over. */
export function WaitingRow({ desk, game }: { desk: Desk; game: UnderWay }): VNode {
  const name = captionOfDeal(game);
  const line = [game.rival !== undefined && "a challenge", game.begunAt && "under way"]
    .filter(Boolean)
    .join(", ");
  return (
    <Row name={name} line={line}>
      <ChoiceButton label="Open" name={`Open ${name}`} act={() => showInvitation(desk, game)} />
    </Row>
  );
}
