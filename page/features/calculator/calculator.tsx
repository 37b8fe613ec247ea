import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Wasm4 } from "../../host/wasm4.ts";
import type { Input } from "../../input/queue.ts";
import { isCovered } from "../../session/tab-focus.ts";
import { SheetDialog } from "../../ui/dialog.tsx";
import { type Notice, notice } from "../../ui/notice.ts";
import { Keys } from "./keys.tsx";
import type { Layout } from "./layout.ts";
import { Legend } from "./legend.tsx";
import { NoScreen, Screen } from "./screen.tsx";
import { ThumbKeys } from "./thumb-keys.tsx";
import { Tool, type Tools } from "./tools.tsx";

/** What the calculator holds, besides its keys. */
export interface Contents {
  wasm4: Wasm4;
  /** The keys wait for it, since laying them out would hold it up. */
  hasPicture: ReadonlySignal<boolean>;
  /** The screen for a screen reader. */
  mirror: VNode;
  tools: Tools;
  /** Above the tools, about the game on screen. */
  panel: VNode;
}

interface Props {
  layout: ReadonlySignal<Layout>;
  input: Input;
  /** Absent if WASM-4 can't start. */
  contents?: Contents;
}

export function Calculator({ layout, input, contents }: Props): VNode {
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
        {contents ? (
          <Screen wasm4={contents.wasm4} mirror={contents.mirror} input={input} />
        ) : (
          <NoScreen />
        )}
      </div>
      <SheetDialog room={style} />
      <div id="deck">
        {contents?.hasPicture.value && (
          <div id="controls">
            <header>
              <h1>Swapper</h1>
              <State />
            </header>
            {contents.panel}
            <nav aria-label="Tools">
              {Object.entries(contents.tools).map(([name, use]) => (
                <Tool key={name} name={name} {...use} />
              ))}
            </nav>
            <Legend input={input} />
            {thumbKeys ? place === "beside" && thumbKeys : <Keys input={input} />}
          </div>
        )}
      </div>
      {contents && place === "below" && thumbKeys}
    </main>
  );
}

const ELSEWHERE: Notice = { text: "in another tab" };

function State(): VNode {
  const { text, isBad, isQuiet } = isCovered.value ? ELSEWHERE : notice.value;
  return (
    <span id="state" role="status" class={isBad ? "bad" : ""}>
      {isQuiet ? <span aria-hidden>{text}</span> : text}
    </span>
  );
}
