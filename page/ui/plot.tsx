import type { VNode } from "preact";

export type Line = [x: number, y: number][];

const [WIDTH, HEIGHT] = [100, 100];

/** One line, or two with the second dashed. It takes its size from its style. */
export function Plot({ lines, label }: { lines: Line[]; label: string }): VNode {
  const [xs, ys] = [0, 1].map((axis) => lines.flat().map((point) => point[axis]));
  const [left, bottom] = [Math.min(...xs), Math.min(0, ...ys)];
  const [width, height] = [Math.max(...xs) - left || 1, Math.max(...ys) - bottom || 1];
  const place = ([x, y]: Line[number]): string =>
    `${((x - left) / width) * WIDTH},${HEIGHT - ((y - bottom) / height) * HEIGHT}`;
  return (
    <svg
      class="plot"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="none"
    >
      {lines.map((line, at) => (
        <polyline key={at} points={[...line.slice(0, 1), ...line].map(place).join(" ")} />
      ))}
    </svg>
  );
}
