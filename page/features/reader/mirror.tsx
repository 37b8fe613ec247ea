import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Area } from "../../engine/area.ts";
import type { Input } from "../../input/queue.ts";
import { isCovered } from "../../session/tab-focus.ts";
import { openSheet } from "../../ui/open-sheet.ts";
import type { App } from "../app.ts";
import type { Reader } from "./reader.ts";
import type { Control, View } from "./view.ts";

const HOW_TO_SWAP =
  "To swap, activate a piece and then its neighbour, or press X and then an arrow. The I key reads the figures.";

function styleOf(area: Area): string {
  const [left, top, width, height] = area.map((pixels) => pixels / 1.6);
  return `left: ${left}%; top: ${top}%; width: ${width}%; height: ${height}%`;
}

/** It lies unseen over what it stands for. The arrows move the cart's own highlight, so Tab passes it by. */
function Twin({ control, input }: { control: Control; input: Input }): VNode {
  const { name, area, isCurrent, isSelected } = control;
  return (
    <button
      tabIndex={-1}
      style={styleOf(area)}
      aria-current={isCurrent ? true : undefined}
      aria-pressed={isSelected ? true : undefined}
      onClick={() => input.tapOn(area)}
    >
      {name}
    </button>
  );
}

function Contents({ view, input }: { view: View; input: Input }): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const { title, lines, figures, board, controls, keys } = view;
  const current = [...(board?.flat() ?? []), ...controls].find(({ isCurrent }) => isCurrent);
  const twins = (list: Control[]): VNode[] =>
    list.map((control) => <Twin key={control.id} control={control} input={input} />);
  // The focus follows the highlight, and only when that moves, so that it can be taken elsewhere to read.
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    const isFree = activeElement === body && document.hasFocus();
    if (!isFree && !ref.current?.contains(activeElement)) return;
    (
      ref.current?.querySelector<HTMLElement>("[aria-current]") ?? ref.current?.querySelector("h2")
    )?.focus({ preventScroll: true });
  }, [current?.id, board ? "" : title]);
  return (
    <div ref={ref}>
      <h2 tabIndex={-1}>{title}</h2>
      {[
        ...lines.map(({ text }) => text),
        ...figures.map(({ name, value }) => `${name}: ${value}`),
      ].map((text, at) => (
        <p key={at}>{text}</p>
      ))}
      {board && <p>{HOW_TO_SWAP}</p>}
      {board && (
        <div role="grid" aria-label="Board">
          {board.map((cells, row) => (
            <div role="row" key={row}>
              {twins(cells).map((twin, column) => (
                <div role="gridcell" key={column}>
                  {twin}
                </div>
              ))}
            </div>
          ))}
        </div>
      )}
      {twins([...controls, ...keys])}
    </div>
  );
}

/** The game for a screen reader: all that the screen shows, and what there is to say of it. */
export function Mirror({ app: { frames, input }, reader }: { app: App; reader: Reader }): VNode {
  const view = reader.view.value;
  const isHidden = openSheet.value ?? frames.menuRow.value ?? (isCovered.value || undefined);
  return (
    <section id="mirror" aria-label="The game's screen">
      {isHidden === undefined && view && <Contents view={view} input={input} />}
      <div id="sayings" aria-live="polite" aria-relevant="additions">
        {reader.sayings.value.map(([number, text]) => (
          <p key={number}>{text}</p>
        ))}
      </div>
    </section>
  );
}
