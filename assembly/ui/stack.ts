import { muteInput } from "../console/input";
import { OBJECT_HEADER, place, single } from "../core/memory";
import { redrawAll } from "./redraw";
import { Screen } from "./screen";

const MAX_DEPTH: i32 = 8;
const SLOT_SIZE: i32 = 128;

/** Each open screen lives in the slot of its depth, until another is opened there. */
const slots = memory.data(MAX_DEPTH * SLOT_SIZE);

/** The open screens, the home screen lowest. */
@unmanaged
class Stack {
  depth: i32;
  top: Screen;
}

const stack = single<Stack>();

export function top(): Screen {
  return stack.top;
}

/** Opens a zeroed screen of class `T` on top, for the caller to fill in. */
export function open<T>(): T {
  if (OBJECT_HEADER + <i32>offsetof<T>() > SLOT_SIZE) ERROR("this screen is too large for a slot");
  return place<T>(setDepth(stack.depth + 1), SLOT_SIZE);
}

export function close(): void {
  closeDownTo(stack.depth - 1);
}

/** Another screen must be opened before `top` is used. */
export function closeAll(): void {
  stack.depth = 0;
}

/** Leaves only the lowest `depth` screens open. */
export function closeDownTo(depth: i32): void {
  setDepth(depth);
  top().age = 0;
  top().uncover();
}

/** Returns the top slot. */
function setDepth(depth: i32): usize {
  assert(depth > 0 && depth <= MAX_DEPTH);
  const slot = slots + (depth - 1) * SLOT_SIZE;
  stack.depth = depth;
  stack.top = changetype<Screen>(slot + OBJECT_HEADER);
  muteInput();
  redrawAll();
  return slot;
}
