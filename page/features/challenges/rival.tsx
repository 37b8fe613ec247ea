import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Standing } from "../../engine/game.ts";
import { seen } from "../../engine/seen.ts";
import { captionOfDeal } from "../../games/daily.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { secondsGone } from "../../games/moves-text.ts";
import { figureAt, figureOf, playbackOf } from "../../games/playback.ts";
import { markOf } from "../../games/results.ts";
import { marksOf, mostStarsWith, nextStar } from "../../games/stars.ts";
import { figures, stars } from "../../games/words.ts";
import { sideGames } from "../../storage/under-way.ts";
import type { App } from "../app.ts";

function Row({
  name,
  more = "",
  figure,
  share,
}: {
  name: string;
  more?: string;
  figure: string;
  share?: number;
}): VNode {
  return (
    <p
      style={share === undefined ? "" : `--share: ${Math.min(100, share * 100)}%`}
      class={share === undefined ? "" : "bar"}
    >
      <span>
        {name}
        <i>{more}</i>
      </span>
      <b>{figure}</b>
    </p>
  );
}

interface Props {
  app: App;
  seconds: ReadonlySignal<number>;
}

/** How many have gone on the clock of the game in play. */
export function followSeconds({ frames }: App): ReadonlySignal<number> {
  const seconds = signal(0);
  frames.listen((_, { clockReading }) => {
    if (clockReading !== undefined) seconds.value = secondsGone(clockReading);
  });
  return seconds;
}

/** The star to aim at and what it takes, or else what the game has come to. */
function aimOf(game: Standing, hints?: number): { name: string; figure: string } | undefined {
  const { daily } = kindOf(game);
  if (!daily || hints === undefined) return undefined;
  const next = nextStar(daily, game, hints);
  if (next) return { name: "★".repeat(next), figure: marksOf(daily, game)[next - 1] };
  const won = Math.min(daily.marksMet(game), mostStarsWith(hints));
  return { name: stars(won), figure: won > 0 ? "won" : "none in reach" };
}

/** Beside a game: which it is and its next star, or how it stands against a rival's. */
export function Rival({ app, seconds }: Props): VNode | null {
  const [state, game, rules] = [app.session.state.value, seen.game.value, seen.rules.value];
  // Storage forgets a game as it ends, while its last moments are still on screen.
  const opened = useMemo(() => (state.name === "side" ? sideGames.of(state.deal) : null), [state]);
  const theirs = useMemo(() => opened && playbackOf(rules, opened, opened.rival), [opened, rules]);
  const aim = game && aimOf(game, app.frames.stakes.hints.value);
  if (!game || !(opened ?? aim)) return null;
  if (!opened || !theirs)
    return (
      <section id="side-game" class={aim && "starred"} aria-label="This game">
        <p>{captionOfDeal(game)}</p>
        {aim && <Row {...aim} />}
      </section>
    );
  const { step, progress } = kindOf(opened).recording ?? {};
  const [yours, rivals] = [
    figureOf(game),
    figureAt(theirs.track, step === "second" ? seconds.value : game.turns),
  ];
  const full = Math.max(yours, ...theirs.track.map(([, figure]) => figure), 1);
  return (
    <section id="rival" aria-label="The challenge">
      <Row
        name="You"
        more={progress && `, ${progress.name.toLowerCase()}`}
        figure={figures(yours)}
        share={yours / full}
      />
      <Row name="Rival" more={`, at this ${step}`} figure={figures(rivals)} share={rivals / full} />
      <Row name="To beat" figure={markOf(theirs.game)} />
      {aim && <Row {...aim} />}
    </section>
  );
}
