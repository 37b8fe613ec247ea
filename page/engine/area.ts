import type { Exports } from "./cart-copy.ts";

/** In the cart's pixels. */
export type Area = [left: number, top: number, width: number, height: number];

export function areaOf(exports: Exports, box: number): Area {
  return [exports.leftOf(box), exports.topOf(box), exports.widthOf(box), exports.heightOf(box)];
}

/** One of so many equal strips, from the top down. */
export function stripOf([left, top, width, height]: Area, index: number, strips: number): Area {
  return [left, top + (index * height) / strips, width, height / strips];
}

export function contains(
  [left, top, width, height]: Area,
  { x, y }: { x: number; y: number },
): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}
