import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { seen } from "../../engine/seen.ts";
import { type Challenge, opponentOf } from "../../games/challenge.ts";
import type { Entry } from "../../games/entry.ts";
import { playbackOf } from "../../games/playback.ts";
import { sidesOf, verdictOf } from "../../games/results.ts";
import { type Choice, ChoiceButton } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";

interface Props {
  app: App;
  /** These two are of one deal. */
  finishes: Entry[];
  received: Challenge[];
  /** The one whose verdict the sheet has already. */
  shown?: Challenge;
  back: Choice;
}

/** How the player did against each other game that was received on a deal. Once seen, none of them waits. */
export function Verdicts({ app, finishes, received, shown, back }: Props): VNode | null {
  const judged = received.flatMap((rival) => {
    const entry = opponentOf(rival, finishes);
    const theirs = playbackOf(seen.rules.value, rival, rival.moves)?.game;
    return entry && theirs ? { rival, entry, theirs } : [];
  });
  useEffect(() => {
    for (const { rival } of judged)
      if (rival.isWaiting) app.journal.receive([{ ...rival, isWaiting: false }]);
  }, [finishes, received]);
  const others = judged.filter(({ rival }) => rival.moves !== shown?.moves);
  if (others.length === 0) return null;
  return (
    <ul class="rows">
      {others.map(({ rival, entry, theirs }) => {
        const [yourSide, theirSide] = sidesOf(entry, theirs, rival.isPractice);
        return (
          <li key={rival.moves}>
            <p>
              <b>{shown ? "Another challenge" : "Challenge"}</b> {verdictOf(entry, theirs)}
              <br />
              {yourSide}
              <br />
              {theirSide}
            </p>
            <ChoiceButton
              label="Compare"
              name={`Compare. ${theirSide}`}
              act={() => app.show.result({ entry, rival, back })}
            />
          </li>
        );
      })}
    </ul>
  );
}
