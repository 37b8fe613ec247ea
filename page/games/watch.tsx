import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Playback } from "../records/playback.ts";
import { type Choice, refuseInNetplay, Sheet, showSheet } from "../sheets/sheet.tsx";
import { Showing } from "../side/showing.ts";
import type { Desk } from "./desk.ts";

interface Props {
  desk: Desk;
  title: string;
  playback: Playback;
  back: Choice;
}

/** The screen shows the game for as long as this sheet is open. */
function Watch({ desk, title, playback: { game, moves }, back }: Props): VNode {
  const showing = useMemo(() => new Showing(game, moves), []);
  useLayoutEffect(() => desk.watcher.watch(showing), []);
  const [made, isPlaying] = [showing.made.value, showing.isPlaying.value];
  const controls: Choice[] = [
    {
      label: isPlaying ? "Pause" : "Play",
      act: () => (isPlaying ? showing.pause() : showing.play()),
    },
    { label: "◀", name: "Step back", act: () => showing.jumpTo(made - 1) },
    { label: "▶", name: "Step on", act: () => showing.step() },
  ];
  return (
    <Sheet
      title={title}
      corner={`${made} of ${moves.length}`}
      size="small"
      choices={[
        ...controls.map((control) => ({ ...control, stays: true })),
        { ...back, label: "Done" },
      ]}
    >
      <input
        type="range"
        aria-label="Jump to a move"
        max={moves.length}
        value={made}
        onInput={({ currentTarget }) => showing.jumpTo(currentTarget.valueAsNumber)}
      />
    </Sheet>
  );
}

export function showWatch(props: Props): void {
  if (props.desk.side.isNetplay) refuseInNetplay();
  else showSheet(<Watch {...props} />);
}
