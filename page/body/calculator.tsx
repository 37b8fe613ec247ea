import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Input } from "../input/queue.ts";
import type { Player } from "../player/player.ts";
import { SheetDialog } from "../sheets/dialog.tsx";
import { type Notice, store } from "../store/store.ts";
import { Keys } from "./keys.tsx";
import type { Layout } from "./layout.ts";
import { Legend } from "./legend.tsx";
import { NoScreen, Screen } from "./screen.tsx";

export type ToolName = "TODAY" | "SHARE" | "BACKUP" | "MORE";

/** What makes the calculator work. */
export interface Works {
  player: Player;
  tools: Record<ToolName, () => void>;
}

interface Props {
  layout: ReadonlySignal<Layout>;
  input: Input;
  /** Absent if the player can't start. */
  works?: Works;
}

export function Calculator({ layout, input, works }: Props): VNode {
  const { place, deck, ...sizes } = layout.value;
  const style = Object.entries(sizes)
    .map(([name, size]) => `--${name}: ${size}px`)
    .join(";");
  return (
    <main id="calculator" data-place={place} data-deck={deck} style={style}>
      <div id="bezel">{works ? <Screen player={works.player} input={input} /> : <NoScreen />}</div>
      <SheetDialog room={style} />
      <div id="deck">
        <div id="controls" inert={!works}>
          <header>
            <h1>Swapper</h1>
            <State />
          </header>
          <nav aria-label="Tools">
            {Object.entries(works?.tools ?? {}).map(([name, use]) => (
              <Tool key={name} name={name} use={use} />
            ))}
          </nav>
          <Legend />
          <Keys input={input} />
        </div>
      </div>
    </main>
  );
}

const ELSEWHERE: Notice = { text: "in another tab" };

function State(): VNode {
  const { text, isBad } = store.isCovered.value ? ELSEWHERE : store.notice.value;
  return (
    <span id="state" role="status" class={isBad ? "bad" : ""}>
      {text}
    </span>
  );
}

/** The focus comes back to a tool only if the keyboard put it there. After a click, Enter is the game's. */
function Tool({ name, use }: { name: string; use: () => void }): VNode {
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail > 0 && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    use();
  };
  return (
    <button id={name.toLowerCase()} onClick={onClick}>
      {name}
    </button>
  );
}
