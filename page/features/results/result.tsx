import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { seen } from "../../engine/seen.ts";
import { opponentOf } from "../../games/challenge.ts";
import { today } from "../../games/days.ts";
import { type Entry, resultAmong, resultOn } from "../../games/entry.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { playbackOf } from "../../games/playback.ts";
import { footnoteOf, nameAndDateOfEntry, resultInWords, verdictOf } from "../../games/results.ts";
import { asRival, byMerit, nextToBeat, type Rival, rivalsOn } from "../../games/rivals.ts";
import { keepsItsDay } from "../../storage/totals.ts";
import { Name } from "../../ui/name.tsx";
import { type Choice, CLOSE, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App, ResultOptions } from "../app.ts";
import { GameTable } from "../game-table.tsx";
import { Marks } from "../marks.tsx";
import { choiceOfNext, play } from "../requests.ts";
import { shareEntry } from "../sharing.ts";
import { useJournal } from "../use-journal.ts";
import { Comparison } from "./comparison.tsx";
import { Outcome } from "./outcome.tsx";
import { showReview } from "./review.tsx";
import { Skill } from "./skill.tsx";
import { canBeReviewed } from "../use-review.ts";
import { Words } from "./words.tsx";

interface Props extends ResultOptions {
  app: App;
  /** The table's row that the player comes back to. */
  leftBy?: string;
}

/** Why it counts for less, if it does. */
function caveatOf(entry: Entry, result?: Entry): string | undefined {
  const whose = entry.day ? "The day's result" : "Your result";
  if (entry.isPractice)
    return result
      ? `This was practice. ${whose} stays: ${resultInWords(result)}${footnoteOf(result)}.`
      : "This was practice. Your first try is still under way.";
  if (!entry.day) return undefined;
  if (entry.isLate) return "It was played late, and so mends no streak.";
  if (!keepsItsDay(entry)) return "No move was made, so it adds nothing to your streak.";
  return entry.day > today() ? "It will count for your streak once its day has come." : undefined;
}

/** The highlighted choice, and any that comes last. One of the day's games leads to the next, and at last to the day. */
function waysOn({ app, entry, back }: Props): Choice[] {
  const { shown } = app;
  if (back || !entry.day) return [back ?? CLOSE];
  const day = { label: shown.isPast ? "The day" : "Today", act: app.show.day };
  // The journal may not have told of this one yet.
  const others = shown.games.filter(
    ({ daily }) => entry.day !== shown.day.value || daily !== kindOf(entry).daily,
  );
  const next = choiceOfNext(app, others);
  return next ? [next, day] : [{ ...day, label: "See the day" }];
}

function Verdict({ app, entry, rival }: { app: App; entry: Entry; rival: Rival }): VNode {
  return (
    <p class={byMerit(entry, rival) < 0 ? "verdict banner good" : "verdict banner"}>
      <span>{verdictOf(entry, rival)}</span>{" "}
      <span class="label">
        against <Name name={app.journal.friends.nameOf(rival.challenge.friend)} />
      </span>
    </p>
  );
}

/** A finished game: how it went, and against friends' games, a verdict and the table. */
function Result(props: Props): VNode {
  const { app, aside, isSudden } = props;
  const { journal } = app;
  const finishes = useJournal(journal, () => journal.ofDeal(props.entry)) ?? [];
  const received = useJournal(journal, () => journal.challengesOn(props.entry));
  // Only the journal knows whether another try came first.
  const entry = finishes.find(({ at }) => at === props.entry.at) ?? props.entry;
  const [{ day }, { daily, recording }, rules] = [entry, kindOf(entry), seen.rules.value];
  const ofDay = useJournal(journal, async () => (day ? journal.ofDays(day, day) : [])) ?? [];
  const result = day && daily ? resultOn(ofDay, daily, day) : resultAmong(finishes, entry);
  const yours = useMemo(() => playbackOf(rules, entry, entry.moves), [rules]);
  const rivals = useMemo(() => rivalsOn(entry, received ?? [], rules), [received, rules]);
  const isForThis = ({ challenge }: Rival): boolean =>
    entry.isPractice || !opponentOf(challenge, finishes)?.isPractice;
  const rival = props.rival
    ? asRival(props.rival, rules)
    : nextToBeat(entry, rivals.filter(isForThis));
  const answered = props.rival || rivals.length === 1 ? rival?.moves : undefined;
  const backTo = (leftBy?: string): Choice => ({
    label: "Back",
    act: () => showResult({ ...props, isSudden: false, leftBy }),
  });
  const here = backTo();
  const replay = yours && ({ app, playback: yours, whose: "Your", back: here } as const);
  const [first, ...last] = waysOn(props);
  const choices = [
    { ...first, isWide: true },
    {
      label: answered ? "Send it back" : "Share",
      stays: true,
      act: () => shareEntry(app, entry, here, answered),
    },
    ...(replay && canBeReviewed(yours) ? [{ label: "Review", act: () => showReview(replay) }] : []),
    ...(replay
      ? [{ label: rival ? "Watch yours" : "Watch", act: () => app.show.watch(replay) }]
      : []),
    ...(recording ? [{ label: "Try again", act: () => play(app, entry) }] : []),
    ...last,
  ];
  const caveat = caveatOf(entry, result);
  const [name, date] = nameAndDateOfEntry(entry);
  // It is next to the verdict if a link has led here.
  const table = rivals.length > 0 && (
    <GameTable
      app={app}
      result={entry.isPractice ? result : entry}
      finishes={finishes}
      rivals={rivals}
      opened={rival?.challenge}
      backTo={backTo}
      leftBy={props.leftBy}
    />
  );
  return (
    <Sheet
      title={name}
      corner={date}
      size={(yours ?? day) ? "large" : undefined}
      isSudden={isSudden}
      choices={choices}
    >
      <Outcome app={app} entry={entry} playback={yours} isNew={isSudden} />
      {rival && <Verdict app={app} entry={entry} rival={rival} />}
      {aside}
      {props.rival && table}
      {day && <Marks deal={entry} result={entry} />}
      {replay && canBeReviewed(yours) && (
        <Skill playback={yours} open={(turn) => showReview({ ...replay, turn })} />
      )}
      {!props.rival && table}
      {rival && <Comparison entry={entry} yours={yours} rival={rival} />}
      {caveat && <p>{caveat}</p>}
      <Words entry={entry} playback={yours} />
    </Sheet>
  );
}

export function showResult(props: Props): void {
  showSheet(<Result {...props} />);
}
