import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { seen } from "../../engine/seen.ts";
import type { Entry } from "../../games/entry.ts";
import { kindOf } from "../../games/kinds/table.ts";
import { inSteps, type Playback, playbackOf } from "../../games/playback.ts";
import { sidesOf } from "../../games/results.ts";
import type { Rival } from "../../games/rivals.ts";
import { count } from "../../games/words.ts";
import { Plot } from "../../ui/plot.tsx";

interface Props {
  entry: Entry;
  yours?: Playback;
  rival: Rival;
}

/** The two games of a challenge, and how each went. */
export function Comparison({ entry, yours, rival }: Props): VNode {
  const { step = "move", progress } = kindOf(entry).recording ?? {};
  const theirs = useMemo(
    () => playbackOf(seen.rules.value, rival, rival.moves),
    [seen.rules.value, rival.moves],
  );
  const tracks = yours && theirs && [yours.track, theirs.track];
  return (
    <>
      <p class={tracks ? "key lined label" : "key label"}>
        {sidesOf(entry, rival).map((side) => (
          <span key={side}>{side}</span>
        ))}
      </p>
      {tracks && (
        <Plot
          // On a clock, the points stay as they are from one move until the next.
          lines={step === "second" ? tracks.map(inSteps) : tracks}
          title={progress?.name ?? "Points"}
          ends={["the start", count(Math.max(...tracks.flat().map(([at]) => at)), step)]}
        />
      )}
    </>
  );
}
