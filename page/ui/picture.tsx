import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PictureName } from "../engine/names.ts";
import { unpackText } from "../host/packed.ts";

const SHADES = { o: "paper", "-": "light", "+": "dark", "#": "ink" };

let pictures: Record<PictureName, string[]> | undefined;

/** A rectangle for each run of one shade. */
function outlineOf(rows: string[], shade: string): string {
  const run = new RegExp(`[${shade}]+`, "g");
  return rows
    .flatMap((row, y) =>
      [...row.matchAll(run)].map(
        ({ index, 0: { length } }) => `M${index} ${y}h${length}v1H${index}z`,
      ),
    )
    .join("");
}

/** Of the cart's art, in the player's palette. One with no `label` is only an ornament. */
export function Picture({ name, label }: { name: PictureName; label?: string }): VNode {
  pictures ??= JSON.parse(unpackText("pictures")) as Record<PictureName, string[]>;
  const rows = pictures[name];
  const columns = rows[0].length;
  const paths = useMemo(
    () =>
      Object.entries(SHADES).map(([sign, shade]) => (
        <path key={sign} d={outlineOf(rows, sign)} style={`fill: var(--${shade})`} />
      )),
    [name],
  );
  return (
    <svg
      class="picture"
      viewBox={`0 0 ${columns} ${rows.length}`}
      style={`--columns: ${columns}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {paths}
    </svg>
  );
}
