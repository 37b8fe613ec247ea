import { pointer } from "../console/input";
import { Gesture } from "../console/pointer";
import { Box } from "./box";

export function isPointedAt(area: Box): bool {
  return area.contains(pointer.x, pointer.y);
}

/** Whether the press under way, or just released, landed in the box and is still there. */
export function isPushed(area: Box): bool {
  if (!pointer.isAtWork) return false;
  return isPointedAt(area) && area.contains(pointer.pressX, pointer.pressY);
}

/** A button acts when press and release both land on it. */
export function isClicked(area: Box): bool {
  return pointer.gesture == Gesture.Release && isPushed(area);
}
