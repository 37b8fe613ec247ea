import { Button } from "../host/buttons.ts";

/** Besides the console's own. */
export const PadButton = { Start: 256, Select: 512 } as const;

const TILT = 0.5;

/** By their numbers in the standard mapping, as WASM-4 has them. */
const STANDARD: [button: number, numbers: number[]][] = [
  [Button.Second, [0, 3, 5, 7]],
  [Button.Apps, [1, 2, 4, 6]],
  [PadButton.Select, [8]],
  [PadButton.Start, [9]],
  [Button.Up, [12]],
  [Button.Down, [13]],
  [Button.Left, [14]],
  [Button.Right, [15]],
];
const ANY: typeof STANDARD = [
  [Button.Second, [0]],
  [Button.Apps, [1]],
];

/** Those that are down. Of a pad that is not known, only the first two buttons and axes count. */
export function buttonsOf({ mapping, buttons, axes: [x, y] }: Gamepad): number[] {
  const pressed = (mapping === "standard" ? STANDARD : ANY).flatMap(([button, numbers]) =>
    numbers.some((number) => buttons[number]?.pressed) ? [button] : [],
  );
  if (Math.abs(x) > TILT) pressed.push(x < 0 ? Button.Left : Button.Right);
  if (Math.abs(y) > TILT) pressed.push(y < 0 ? Button.Up : Button.Down);
  return [...new Set(pressed)];
}
