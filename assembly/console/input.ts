import { single } from "../core/memory";
import { mailbox } from "./mailbox";
import { Pad } from "./pad";
import { Gesture, Pointer } from "./pointer";
import { GAMEPADS, isNetplay, MOUSE_BUTTONS, MOUSE_POSITION } from "./registers";

/** The second half of a double click, or of a double press, comes within this many frames. */
export const DOUBLE_CLICK_FRAMES: i32 = 30;
export const DOUBLE_PRESS_FRAMES: i32 = 22;

export const pad = single<Pad>();
export const secondPad = changetype<Pad>(memory.data(offsetof<Pad>(), 4));
export const pointer = single<Pointer>();

@unmanaged
class Input {
  /** Whether nothing is held, moved or typed, in this frame or the last. Most frames are so. */
  isQuiet: bool;
  private wasIdle: bool;
  private mousePosition: i32;

  poll(frame: i32): void {
    const position = load<i32>(MOUSE_POSITION);
    const held = (<i32>load<u16>(GAMEPADS)) | load<u8>(MOUSE_BUTTONS) | mailbox.argument;
    const isIdle = held == 0 && position == this.mousePosition;
    const wasQuiet = this.isQuiet;
    this.isQuiet = isIdle && this.wasIdle;
    if (this.isQuiet && wasQuiet) return;
    this.wasIdle = isIdle;
    this.mousePosition = position;
    pad.poll(load<u8>(GAMEPADS));
    secondPad.poll(load<u8>(GAMEPADS, 1));
    // A touch on a phone's virtual pad is reported as a click as well, and netplay freezes the mouse.
    pointer.poll(pad.held != 0 || isNetplay(), frame);
  }
}

export const input = single<Input>();

/** Makes whatever is held now do nothing until it is pressed again. */
export function muteInput(): void {
  pad.mute();
  secondPad.mute();
  pointer.mute();
  mailbox.argument = 0;
}

/** Whether a button, the pointer's or a key of the page went down in this frame. */
export function anyPress(): bool {
  return pad.wentDown != 0 || pointer.gesture == Gesture.Press || mailbox.typed != 0;
}
