import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Wasm4 } from "../../host/wasm4.ts";
import type { Input } from "../../input/queue.ts";
import { type Notice, store } from "../../store/store.ts";
import { SheetDialog } from "../../ui/dialog.tsx";
import type { Reader } from "../reader/reader.ts";
import { Keys } from "./keys.tsx";
import type { Layout } from "./layout.ts";
import { Legend } from "./legend.tsx";
import { NoScreen, Screen } from "./screen.tsx";
import { ThumbKeys } from "./thumb-keys.tsx";
import { Tool, type Tools } from "./tools.tsx";

/** What makes the calculator work. */
export interface Works {
  wasm4: Wasm4;
  reader: Reader;
  tools: Tools;
  /** Above the tools, about the game on screen. */
  panel: VNode;
}

interface Props {
  layout: ReadonlySignal<Layout>;
  input: Input;
  /** Absent if WASM-4 can't start. */
  works?: Works;
}

export function Calculator({ layout, input, works }: Props): VNode {
  const { place, deck, ...sizes } = layout.value;
  const style = Object.entries(sizes)
    .map(([name, size]) => `--${name}: ${size}px`)
    .join(";");
  const thumbKeys = sizes.thumb > 0 && <ThumbKeys input={input} />;
  return (
    <main
      id="calculator"
      data-place={place}
      data-deck={deck}
      data-thumb={thumbKeys ? true : undefined}
      style={style}
    >
      <div id="bezel">
        {works ? <Screen wasm4={works.wasm4} reader={works.reader} input={input} /> : <NoScreen />}
      </div>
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
          {thumbKeys ? place === "beside" && thumbKeys : <Keys input={input} />}
        </div>
      </div>
      {place === "below" && thumbKeys}
    </main>
  );
}

const ELSEWHERE: Notice = { text: "in another tab" };

function State(): VNode {
  const { text, isBad, isQuiet } = store.isCovered.value ? ELSEWHERE : store.notice.value;
  return (
    <span id="state" role="status" class={isBad ? "bad" : ""}>
      {isQuiet ? <span aria-hidden>{text}</span> : text}
    </span>
  );
}
