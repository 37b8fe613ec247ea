import type { VNode } from "preact";
import { Tag } from "../../../build/generated/facts.ts";
import type { Deal, Standing } from "../../engine/game.ts";
import { asDaily } from "../../games/daily.ts";
import { addDays, dateOf, today } from "../../games/days.ts";
import { titleOf } from "../../games/deals.ts";
import { resultAmong } from "../../games/entry.ts";
import { playbackOf } from "../../games/playback.ts";
import { markOf, resultInWords } from "../../games/results.ts";
import { DAYS_AHEAD } from "../../storage/totals.ts";
import { sideGames } from "../../storage/under-way.ts";
import { store } from "../../store/store.ts";
import { type Choice, CLOSE, Sheet, showSheet, tell } from "../../ui/sheet.tsx";
import type { Desk } from "../app.ts";
import { showResult } from "../results/result.tsx";
import { useJournal } from "../use-journal.ts";
import { ruleOf } from "./rule.ts";

/** Which game it is: one of the day's, or any other deal. */
export function captionOfDeal(start: Deal): string {
  const { day, daily } = asDaily(start) ?? {};
  return day && day <= addDays(today(), DAYS_AHEAD) ? `${daily}, ${dateOf(day)}` : titleOf(start);
}

function askToGiveUp(desk: Desk, start: Deal): void {
  const giveUp = (): void => {
    const entry = store.rules.value && desk.side.giveUp(start, store.rules.value);
    if (entry) showResult({ desk, entry, back: CLOSE });
  };
  tell(
    "Give up?",
    ["Your game ends as it stands, and that is its result. You can then watch theirs."],
    [
      { label: "Keep it", act: () => showInvitation(desk, start) },
      { label: "Give up", act: giveUp },
    ],
  );
}

function Target({ game }: { game: Standing }): VNode {
  const isLost = game.level > 0 && game.outcome === 0;
  return (
    <>
      <p class="headline">
        {isLost && game.tag === Tag.Puzzles ? "Solve it" : `Beat ${markOf(game)}`}
      </p>
      {isLost && <p>Your rival didn't reach the goal, so any win beats them.</p>}
    </>
  );
}

/** Before a side game, or when it has been left: what there is to beat, and its rule. */
function Invitation({
  desk,
  start,
  isSudden,
}: {
  desk: Desk;
  start: Deal;
  isSudden: boolean;
}): VNode {
  const { begunAt, rival } = sideGames.of(start);
  const theirs = playbackOf(store.rules.value, start, rival);
  const finishes = useJournal(desk.journal, () => desk.journal.ofDeal(start)) ?? [];
  const yours = resultAmong(finishes, start) ?? finishes.at(0);
  const choices: Choice[] = [
    { label: begunAt ? "Continue" : "Start", act: () => desk.side.play(start) },
  ];
  const compare = (): void => {
    if (!begunAt) sideGames.drop(start);
    if (yours) showResult({ desk, entry: yours, rival, back: CLOSE });
  };
  if (theirs)
    choices.push(
      yours
        ? { label: "Compare", act: compare }
        : { label: "Give up…", act: () => askToGiveUp(desk, start) },
    );
  return (
    <Sheet
      title={captionOfDeal(start)}
      corner={theirs && "challenge"}
      size="large"
      isSudden={isSudden}
      choices={[...choices, CLOSE]}
    >
      {theirs && <Target game={theirs.game} />}
      {ruleOf(start).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {yours && <p>You have played this deal: {resultInWords(yours)}.</p>}
    </Sheet>
  );
}

export function showInvitation(desk: Desk, start: Deal, isSudden = false): void {
  showSheet(<Invitation desk={desk} start={start} isSudden={isSudden} />);
}
