import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { captionOfDeal } from "../../games/daily.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { figureAt, figureOf, playbackOf } from "../../games/playback.ts";
import { markOf } from "../../games/results.ts";
import { figures } from "../../games/words.ts";
import type { Side } from "../../session/side.ts";
import { store } from "../../store/store.ts";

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

/** Beside a side game: which it is, or how it stands against a rival's. */
export function Rival({ side }: { side: Side }): VNode | null {
  const [opened, game, rules] = [side.game.value, store.game.value, store.rules.value];
  const theirs = useMemo(() => opened && playbackOf(rules, opened, opened.rival), [opened, rules]);
  if (!opened || !game) return null;
  if (!theirs) return <p id="side-game">{captionOfDeal(opened)}</p>;
  const { step, progress } = kindOf(opened).recording ?? {};
  const [yours, rivals] = [
    figureOf(game),
    figureAt(theirs.track, step === "second" ? side.seconds.value : game.turns),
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
