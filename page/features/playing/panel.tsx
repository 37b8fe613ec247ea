import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Deal, Standing } from "../../engine/game.ts";
import { seen } from "../../engine/seen.ts";
import { nameAndDateOf } from "../../games/daily.ts";
import { dealText } from "../../games/deals.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { playbackOf } from "../../games/playback.ts";
import { nextToBeat, rivalsOn } from "../../games/rivals.ts";
import { marksOf, nextStar, sharesOf, starsOf } from "../../games/stars.ts";
import { sideGames } from "../../storage/under-way.ts";
import { Stars } from "../../ui/stars.tsx";
import type { App } from "../app.ts";
import { useJournal } from "../use-journal.ts";
import { Lessons, useNewLessons } from "./lessons.tsx";
import { Race } from "./race.tsx";
import { Row } from "./row.tsx";

/** The star to aim at and what it takes, or else what the game has come to. */
function Aim({ game, hints }: { game: Standing; hints: number }): VNode | null {
  const { daily } = kindOf(game);
  if (!daily) return null;
  const [next, won] = [nextStar(daily, game, hints), starsOf(daily, game, hints)];
  return (
    <div id="aim">
      {next ? (
        <Row
          name={<Stars won={next} of={next} />}
          figure={marksOf(daily, game)[next - 1]}
          share={daily.isWonAtOnce ? undefined : sharesOf(daily, game)[next - 1]}
        />
      ) : (
        <Row name={<Stars won={won} />} figure={won > 0 ? "won" : "none in reach"} />
      )}
    </div>
  );
}

interface Props {
  app: App;
  seconds: ReadonlySignal<number>;
}

function GamePanel({ app, seconds, deal }: Props & { deal: Deal }): VNode {
  const [rules, hints] = [seen.rules.value, app.frames.stakes.hints.value];
  const game =
    seen.game.value && dealText(seen.game.value) === dealText(deal) ? seen.game.value : undefined;
  const received = useJournal(app.journal, () => app.journal.challengesOn(deal));
  const rivals = useMemo(
    () => rivalsOn(sideGames.of(deal), received ?? [], rules),
    [received, rules],
  );
  const rival = game && nextToBeat(game, rivals);
  const theirs = useMemo(() => playbackOf(rules, deal, rival?.moves), [rival?.moves, rules]);
  const friend = rival?.challenge.friend;
  const lessons = useNewLessons(app.journal, deal);
  const isTeaching = lessons.length > 0 && game?.turns === 0;
  const [name, date] = nameAndDateOf(deal);
  return (
    <section
      id="playing"
      class={theirs || isTeaching ? "panel crowded" : "panel"}
      data-teaching={isTeaching}
      data-rival={theirs !== undefined}
      aria-label="This game"
    >
      <div class="lcd">
        <div class={theirs || isTeaching || hints !== undefined ? "title" : "title alone"}>
          <h2>{name}</h2>
          <span>{date}</span>
        </div>
        <Lessons lessons={lessons} />
        <div class="figures">
          {game && theirs && (
            <Race
              game={game}
              theirs={theirs}
              name={friend ? app.journal.friends.nameOf(friend) : "Rival"}
              seconds={seconds}
            />
          )}
          {game && hints !== undefined && <Aim game={game} hints={hints} />}
        </div>
      </div>
    </section>
  );
}

/** Beside a side game, or one of the player's own that is played for the day's stars: what matters in it. */
export function Playing({ otherwise, ...props }: Props & { otherwise: VNode }): VNode {
  const { session, frames } = props.app;
  const state = session.state.value;
  const isStaked = frames.stakes.hints.value !== undefined && !seen.game.value?.isOver;
  const deal = state.name === "side" ? state.deal : isStaked && seen.game.value;
  return deal ? <GamePanel key={dealText(deal)} deal={deal} {...props} /> : otherwise;
}
