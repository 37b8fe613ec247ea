import type { VNode } from "preact";
import type { Deal, Standing } from "../../engine/game.ts";
import { seen } from "../../engine/seen.ts";
import { captionOfDeal } from "../../games/daily.ts";
import { type Entry, resultAmong } from "../../games/entry.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { playbackOf } from "../../games/playback.ts";
import { markOf, resultInWords } from "../../games/results.ts";
import { Recorder } from "../../storage/recorder.ts";
import { sideGames } from "../../storage/under-way.ts";
import { type Choice, CLOSE, Sheet, showSheet, tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { request } from "../requests.ts";
import { useJournal } from "../use-journal.ts";

function askToGiveUp(app: App, deal: Deal): void {
  const giveUp = (): void => {
    if (!seen.rules.value) return;
    app.session.request({ type: "playOwn" });
    const file = (entry: Entry): void => {
      app.journal.add(entry);
      app.show.result({ entry, back: CLOSE });
    };
    new Recorder(sideGames, file).giveUp(deal, seen.rules.value);
  };
  tell(
    "Give up?",
    ["Your game ends as it stands, and that is its result. You can then watch theirs."],
    [
      { label: "Keep it", act: () => showInvitation(app, deal) },
      { label: "Give up", act: giveUp },
    ],
  );
}

function Target({ game }: { game: Standing }): VNode {
  const { levels } = kindOf(game);
  const isLost = levels && game.outcome === 0;
  return (
    <>
      <p class="headline">{(isLost && levels.askedAfterLoss) || `Beat ${markOf(game)}`}</p>
      {isLost && <p>Your rival didn't reach the goal, so any win beats them.</p>}
    </>
  );
}

/** Before a side game, or when it has been left: what there is to beat, and its rule. */
function Invitation({ app, deal, isSudden }: { app: App; deal: Deal; isSudden: boolean }): VNode {
  const { begunAt, rival } = sideGames.of(deal);
  const theirs = playbackOf(seen.rules.value, deal, rival);
  const finishes = useJournal(app.journal, () => app.journal.ofDeal(deal)) ?? [];
  const yours = resultAmong(finishes, deal) ?? finishes.at(0);
  const choices: Choice[] = [
    { label: begunAt ? "Continue" : "Start", act: () => request(app, { type: "playSide", deal }) },
  ];
  const compare = (): void => {
    if (!begunAt) sideGames.drop(deal);
    if (yours) app.show.result({ entry: yours, rival, back: CLOSE });
  };
  if (theirs)
    choices.push(
      yours
        ? { label: "Compare", act: compare }
        : { label: "Give up…", act: () => askToGiveUp(app, deal) },
    );
  return (
    <Sheet
      title={captionOfDeal(deal)}
      corner={theirs && "challenge"}
      size="large"
      isSudden={isSudden}
      choices={[...choices, CLOSE]}
    >
      {theirs && <Target game={theirs.game} />}
      {kindOf(deal)
        .recording?.rules(deal)
        .map((line) => (
          <p key={line}>{line}</p>
        ))}
      {yours && <p>You have played this deal: {resultInWords(yours)}.</p>}
    </Sheet>
  );
}

export function showInvitation(app: App, deal: Deal, isSudden = false): void {
  showSheet(<Invitation app={app} deal={deal} isSudden={isSudden} />);
}
