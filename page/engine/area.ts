import type { Exports } from "./cart-copy.ts";

/** In the cart's pixels. */
export type Area = [left: number, top: number, width: number, height: number];

export function areaOf(exports: Exports, box: number): Area {
  return [exports.leftOf(box), exports.topOf(box), exports.widthOf(box), exports.heightOf(box)];
}
