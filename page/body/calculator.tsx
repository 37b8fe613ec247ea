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

interface Use {
  use: () => void;
  /** On the button's corner. Its id is the button's, and then "-badge". */
  badge?: VNode;
}

/** What makes the calculator work. */
export interface Works {
  player: Player;
  tools: Record<ToolName, Use>;
  /** Above the tools, about the game on screen. */
  panel: VNode;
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
          {works?.panel}
          <nav aria-label="Tools">
            {Object.entries(works?.tools ?? {}).map(([name, use]) => (
              <Tool key={name} name={name} {...use} />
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
function Tool({ name, use, badge }: Use & { name: string }): VNode {
  const id = name.toLowerCase();
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail > 0 && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    use();
  };
  return (
    <button id={id} aria-label={name} aria-describedby={badge && `${id}-badge`} onClick={onClick}>
      {name}
      {badge}
    </button>
  );
}
