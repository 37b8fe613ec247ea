import type { VNode } from "preact";
import type { Deal, Standing } from "../../engine/game.ts";
import { captionOfDeal } from "../../games/daily.ts";
import { resultAmong } from "../../games/entry.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { playbackOf } from "../../games/playback.ts";
import { markOf, resultInWords } from "../../games/results.ts";
import { sideGames } from "../../storage/under-way.ts";
import { store } from "../../store/store.ts";
import { type Choice, CLOSE, Sheet, showSheet, tell } from "../../ui/sheet.tsx";
import type { Desk } from "../app.ts";
import { showResult } from "../results/result.tsx";
import { useJournal } from "../use-journal.ts";

function askToGiveUp(desk: Desk, deal: Deal): void {
  const giveUp = (): void => {
    const entry = store.rules.value && desk.side.giveUp(deal, store.rules.value);
    if (entry) showResult({ desk, entry, back: CLOSE });
  };
  tell(
    "Give up?",
    ["Your game ends as it stands, and that is its result. You can then watch theirs."],
    [
      { label: "Keep it", act: () => showInvitation(desk, deal) },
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
function Invitation({
  desk,
  deal,
  isSudden,
}: {
  desk: Desk;
  deal: Deal;
  isSudden: boolean;
}): VNode {
  const { begunAt, rival } = sideGames.of(deal);
  const theirs = playbackOf(store.rules.value, deal, rival);
  const finishes = useJournal(desk.journal, () => desk.journal.ofDeal(deal)) ?? [];
  const yours = resultAmong(finishes, deal) ?? finishes.at(0);
  const choices: Choice[] = [
    { label: begunAt ? "Continue" : "Start", act: () => desk.side.play(deal) },
  ];
  const compare = (): void => {
    if (!begunAt) sideGames.drop(deal);
    if (yours) showResult({ desk, entry: yours, rival, back: CLOSE });
  };
  if (theirs)
    choices.push(
      yours
        ? { label: "Compare", act: compare }
        : { label: "Give up…", act: () => askToGiveUp(desk, deal) },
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

export function showInvitation(desk: Desk, deal: Deal, isSudden = false): void {
  showSheet(<Invitation desk={desk} deal={deal} isSudden={isSudden} />);
}
