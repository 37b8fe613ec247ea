import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Standing } from "../../engine/game.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { secondsGone } from "../../games/moves-text.ts";
import { figureAt, figureOf, type Playback } from "../../games/playback.ts";
import { markOf } from "../../games/results.ts";
import { figures } from "../../games/words.ts";
import { Name } from "../../ui/name.tsx";
import type { App } from "../app.ts";
import { Row } from "./row.tsx";

/** How many have gone on the clock of the game in play. */
export function followSeconds({ frames }: App): ReadonlySignal<number> {
  const seconds = signal(0);
  frames.listen((_, { clockReading }) => {
    if (clockReading !== undefined) seconds.value = secondsGone(clockReading);
  });
  return seconds;
}

interface Props {
  game: Standing;
  theirs: Playback;
  name: string;
  seconds: ReadonlySignal<number>;
}

/** How the game in play stands against a rival's. */
export function Race({ game, theirs, name, seconds }: Props): VNode {
  const { step, progress } = kindOf(game).recording ?? {};
  const yours = figureOf(game);
  const rivals = figureAt(theirs.track, step === "second" ? seconds.value : game.turns);
  const full = Math.max(yours, ...theirs.track.map(([, figure]) => figure), 1);
  return (
    <div id="rival">
      <Row
        name="You"
        more={progress && `, ${progress.name.toLowerCase()}`}
        figure={figures(yours)}
        share={yours / full}
      />
      <Row
        name={<Name name={name} />}
        more={`, at this ${step}`}
        figure={figures(rivals)}
        share={rivals / full}
      />
      <Row name="To beat" figure={markOf(theirs.game)} />
    </div>
  );
}
