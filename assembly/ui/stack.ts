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
  /** The slot of the one on top. */
  slot: usize;
}

const stack = single<Stack>();

export function top(): Screen {
  return changetype<Screen>(stack.slot + OBJECT_HEADER);
}

/** Opens a zeroed screen of class `T` on top, for the caller to fill in. */
export function open<T>(): T {
  if (OBJECT_HEADER + <i32>offsetof<T>() > SLOT_SIZE) ERROR("this screen is too large for a slot");
  return place<T>(putOnTop(stack.slot + SLOT_SIZE), SLOT_SIZE);
}

export function close(): void {
  closeAbove(changetype<Screen>(changetype<usize>(top()) - SLOT_SIZE));
}

/** Call it before the first screen is opened. Until then there is no `top`. */
export function closeAll(): void {
  stack.slot = slots - SLOT_SIZE;
}

/** Brings an open screen to the top. */
export function closeAbove(screen: Screen): void {
  putOnTop(changetype<usize>(screen) - OBJECT_HEADER);
  screen.age = 0;
  screen.uncover();
}

function putOnTop(slot: usize): usize {
  assert(slot - slots < <usize>(MAX_DEPTH * SLOT_SIZE));
  stack.slot = slot;
  muteInput();
  redrawAll();
  return slot;
}
