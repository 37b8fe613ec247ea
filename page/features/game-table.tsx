import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { seen } from "../engine/seen.ts";
import { type Challenge, challengeId, opponentOf } from "../games/challenge.ts";
import { type Entry, type Played, starsOfEntry } from "../games/entry.ts";
import { YOU } from "../games/friends.ts";
import { playbackOf } from "../games/playback.ts";
import { figureInBrief, verdictOf } from "../games/results.ts";
import { byMerit, type Rival } from "../games/rivals.ts";
import { ranked } from "../games/tables.ts";
import { Name } from "../ui/name.tsx";
import { keyChanges } from "../ui/open-sheet.ts";
import { returnTo } from "../ui/return-to.ts";
import { type Choice, ChoiceButton } from "../ui/sheet.tsx";
import { Stars } from "../ui/stars.tsx";
import type { App } from "./app.ts";
import { canBeReviewed, useReview } from "./use-review.ts";

interface Props {
  app: App;
  /** These are of one game. Until the player has a `result`, no row can be opened. */
  result?: Entry;
  finishes: Entry[];
  rivals: Rival[];
  /** The one whose verdict the sheet has already. Its row is open at first. */
  opened?: Challenge;
  /** The way back from a row's game, which gives that row's id as `leftBy`. */
  backTo: (id: string) => Choice;
  leftBy?: string;
}

interface Row {
  game: Played;
  mark?: string;
  /** Absent in the player's own. */
  challenge?: Challenge;
  /** Practice has none. */
  place?: number;
}

const idOf = (challenge?: Challenge): string => (challenge ? challengeId(challenge) : YOU);

function rowsOf({ app, result, rivals }: Props): Row[] {
  const rows: Row[] = rivals.map((game) => ({
    game,
    mark: game.challenge.friend,
    challenge: game.challenge,
  }));
  if (result) rows.push({ game: result, mark: app.journal.friends.me?.mark });
  return [
    ...ranked(
      rows.filter(({ game }) => !game.isPractice),
      (a, b) => byMerit(a.game, b.game),
    ),
    ...rows.filter(({ game }) => game.isPractice),
  ];
}

function SkillOf({ game }: { game: Played & { moves: string } }): VNode {
  const skill = useReview(game)?.skill;
  return <span>{skill !== undefined && `skill ${skill}`}</span>;
}

/** Beneath a row that is open. */
function Details({
  app,
  finishes,
  opened,
  backTo,
  row: { game, challenge },
}: Props & { row: Row }): VNode {
  const playback = useMemo(
    () => playbackOf(seen.rules.value, game, game.moves),
    [seen.rules.value],
  );
  const yours = challenge && idOf(challenge) !== idOf(opened) && opponentOf(challenge, finishes);
  const [whose, which] = challenge
    ? (["Their", "theirs"] as const)
    : (["Your", "your result"] as const);
  const back = backTo(idOf(challenge));
  return (
    <div class="details">
      <p class="label">
        {yours && (
          <span>{verdictOf(yours, game) + (yours.isPractice ? ", with your practice" : "")}</span>
        )}
        {canBeReviewed(playback) && <SkillOf game={playback.game} />}
        {!playback && <span>Its moves were not kept</span>}
      </p>
      {playback && (
        <ChoiceButton
          label="Watch"
          name={`Watch ${which}`}
          act={() => app.show.watch({ playback, whose, back })}
        />
      )}
      {canBeReviewed(playback) && (
        <ChoiceButton
          label="Review"
          name={`Review ${which}`}
          act={() => app.show.review({ playback, whose, back })}
        />
      )}
    </div>
  );
}

function Line({ app, row: { game, mark, challenge, place } }: { app: App; row: Row }): VNode {
  const won = starsOfEntry(game);
  return (
    <>
      <b class="place">{place ?? "-"}</b>{" "}
      <span class="who">
        <b>
          <Name name={challenge ? app.journal.friends.nameOf(mark) : YOU} />
        </b>{" "}
        <span class="label">{figureInBrief(game)}</span>
      </span>{" "}
      {won !== undefined && <Stars won={won} />}
    </>
  );
}

/** The player and every friend who has sent one game, in order. Once it can be opened, none of them waits. */
export function GameTable(props: Props): VNode {
  const { app, result, rivals, leftBy } = props;
  const [chosen, choose] = useState(leftBy);
  const opened = chosen ?? (props.opened && idOf(props.opened));
  const toggle = (id: string): void => {
    // The rows move, so the rest of a double tap must reach none of them.
    keyChanges.value++;
    choose(id === opened ? "" : id);
  };
  const waiting = result
    ? rivals.map(({ challenge }) => challenge).filter(({ isWaiting }) => isWaiting)
    : [];
  useEffect(() => {
    if (waiting.length > 0)
      app.journal.receive(waiting.map((each) => ({ ...each, isWaiting: false })));
  }, [waiting.map(idOf).join()]);
  return (
    <ol class="game-table" aria-label="The table">
      {rowsOf(props).map((row) => {
        const id = idOf(row.challenge);
        const line = <Line app={app} row={row} />;
        return (
          <li key={id} data-you={!row.challenge} ref={id === leftBy ? returnTo : undefined}>
            {result ? (
              <button class="line" aria-expanded={id === opened} onClick={() => toggle(id)}>
                {line}
                <span class="arrow" aria-hidden>
                  ▶
                </span>
              </button>
            ) : (
              <div class="line">{line}</div>
            )}
            {result && id === opened && <Details {...props} row={row} />}
          </li>
        );
      })}
    </ol>
  );
}
