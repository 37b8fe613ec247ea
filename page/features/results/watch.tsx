import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Playback } from "../../games/playback.ts";
import { Viewer } from "../../session/viewer.ts";
import { type Choice, refuseInNetplay, Sheet, showSheet } from "../../ui/sheet.tsx";
import type { Desk } from "../app.ts";

interface Props {
  desk: Desk;
  title: string;
  playback: Playback;
  back: Choice;
}

/** The screen shows the game for as long as this sheet is open. */
function Watch({ desk, title, playback: { game, moves }, back }: Props): VNode {
  const viewer = useMemo(() => new Viewer(game, moves), []);
  useLayoutEffect(() => desk.watcher.watch(viewer), []);
  const [made, isPlaying] = [viewer.made.value, viewer.isPlaying.value];
  const controls: Choice[] = [
    {
      label: isPlaying ? "Pause" : "Play",
      act: () => (isPlaying ? viewer.pause() : viewer.play()),
    },
    { label: "◀", name: "Step back", act: () => viewer.jumpTo(made - 1) },
    { label: "▶", name: "Step on", act: () => viewer.step() },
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
        onInput={({ currentTarget }) => viewer.jumpTo(currentTarget.valueAsNumber)}
      />
    </Sheet>
  );
}

export function showWatch(props: Props): void {
  if (props.desk.side.isNetplay) refuseInNetplay();
  else showSheet(<Watch {...props} />);
}
