import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { seen } from "../../engine/seen.ts";
import { captionOfDeal } from "../../games/daily.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { secondsGone } from "../../games/moves-text.ts";
import { figureAt, figureOf, playbackOf } from "../../games/playback.ts";
import { markOf } from "../../games/results.ts";
import { figures } from "../../games/words.ts";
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

/** Beside a side game: which it is, or how it stands against a rival's. */
export function Rival({ app, seconds }: Props): VNode | null {
  const [state, game, rules] = [app.session.state.value, seen.game.value, seen.rules.value];
  // Storage forgets a game as it ends, while its last moments are still on screen.
  const opened = useMemo(() => (state.name === "side" ? sideGames.of(state.deal) : null), [state]);
  const theirs = useMemo(() => opened && playbackOf(rules, opened, opened.rival), [opened, rules]);
  if (!opened || !game) return null;
  if (!theirs) return <p id="side-game">{captionOfDeal(opened)}</p>;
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
    </section>
  );
}
