import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Tag } from "../../../build/generated/facts.ts";
import { isLadder } from "../../games/deals.ts";
import { figureAt, figureOf, playbackOf } from "../../games/playback.ts";
import { figures, markOf } from "../../games/results.ts";
import type { Side } from "../../session/side.ts";
import { store } from "../../store/store.ts";
import { captionOfDeal } from "./invitation.tsx";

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
  const isBlitz = game.tag === Tag.Blitz;
  const [yours, rivals] = [
    figureOf(game),
    figureAt(theirs.track, isBlitz ? side.seconds.value : game.turns),
  ];
  const full = Math.max(yours, ...theirs.track.map(([, figure]) => figure), 1);
  const unit = isBlitz ? "second" : isLadder(game) ? "word" : "move";
  return (
    <section id="rival" aria-label="The challenge">
      <Row
        name="You"
        more={game.tag === Tag.Puzzles ? ", pieces left" : ""}
        figure={figures(yours)}
        share={yours / full}
      />
      <Row name="Rival" more={`, at this ${unit}`} figure={figures(rivals)} share={rivals / full} />
      <Row name="To beat" figure={markOf(theirs.game)} />
    </section>
  );
}
