import type { VNode } from "preact";
import { seen } from "../../engine/seen.ts";
import { dealOf } from "../../games/deals.ts";
import { categoryOf, type Entry, measureOf, resultAmong } from "../../games/entry.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { type Playback, playbackOf } from "../../games/playback.ts";
import { captionOf, footnoteOf, markOf, resultInWords, verdictOf } from "../../games/results.ts";
import { sideGames } from "../../storage/under-way.ts";
import { Plot } from "../../ui/plot.tsx";
import { shareEntry } from "../../ui/send.ts";
import { type Choice, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { App, ResultOptions } from "../app.ts";
import { request } from "../requests.ts";
import { useJournal } from "../use-journal.ts";
import { showWatch } from "./watch.tsx";

interface Props extends ResultOptions {
  app: App;
}

function axesOf(entry: Entry): string {
  const { step, progress } = kindOf(entry).recording ?? {};
  return `${progress?.name ?? "Points"}, ${step} by ${step}`;
}

/** A finished game: how it went, and against a rival's, the verdict. */
function Result(props: Props): VNode {
  const { app, back, isSudden, rival = props.entry.rival } = props;
  const finishes = useJournal(app.journal, () => app.journal.ofDeal(props.entry)) ?? [];
  const first = props.entry.day ? resultAmong(finishes, props.entry) : undefined;
  const entry = { ...props.entry, isPractice: first !== undefined && first.at !== props.entry.at };
  const totals = useJournal(app.journal, () => app.journal.totals())?.kinds[categoryOf(entry).name];
  const isBest = totals && totals.games > 1 && totals.best > 0 && totals.best === measureOf(entry);
  const [yours, theirs] = [entry.moves, rival].map((moves) =>
    playbackOf(seen.rules.value, entry, moves),
  );
  const here = { label: "Back", act: () => showResult({ ...props, isSudden: false }) };
  const watch = (label: string, title: string, playback?: Playback): Choice[] =>
    playback ? [{ label, act: () => showWatch({ app, title, playback, back: here }) }] : [];
  const tryAgain = (): void => {
    sideGames.keep({ ...sideGames.of(entry), rival });
    request(app, { type: "playSide", deal: dealOf(entry) });
  };
  const choices = [
    back,
    { label: theirs ? "Send it back" : "Share", stays: true, act: () => shareEntry(entry, here) },
    ...watch(theirs ? "Watch yours" : "Watch", "Your game", yours),
    ...watch("Watch theirs", "Their game", theirs),
    ...(kindOf(entry).recording ? [{ label: "Try again", act: tryAgain }] : []),
  ];
  const tracks = yours ? [yours.track, ...(theirs ? [theirs.track] : [])] : [];
  return (
    <Sheet
      title={captionOf(entry)}
      corner={isBest ? "your best" : undefined}
      size={yours && "large"}
      isSudden={isSudden}
      choices={choices}
    >
      <p class="headline">{theirs ? verdictOf(entry, theirs.game) : resultInWords(entry)}</p>
      {theirs && (
        <p class="key">
          <span>You: {markOf(entry)}</span> <span>Rival: {markOf(theirs.game)}</span>
        </p>
      )}
      {yours && <Plot lines={tracks} label={axesOf(entry)} />}
      {yours && <p class="aside">{axesOf(entry)}</p>}
      {first && entry.isPractice && (
        <p>
          This was practice. The day's result stays: {resultInWords(first)}
          {footnoteOf(first)}.
        </p>
      )}
      {entry.day && entry.isLate && !entry.isPractice && (
        <p>It was played late, and so mends no streak.</p>
      )}
    </Sheet>
  );
}

export function showResult(props: Props): void {
  showSheet(<Result {...props} />);
}
