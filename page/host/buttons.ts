/** The bits of one of the console's pads. */
export const Button = { Second: 1, Apps: 2, Left: 16, Right: 32, Up: 64, Down: 128 } as const;

export function isSideways(button?: number): boolean {
  return button === Button.Left || button === Button.Right;
}

export function isArrow(button?: number): boolean {
  return isSideways(button) || button === Button.Up || button === Button.Down;
}
