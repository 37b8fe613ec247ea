import { larger } from "../core/numbers";
import { MOUSE_BUTTONS, MOUSE_POSITION } from "./registers";

/** What the pointer did in this frame. */
export const enum Gesture {
  None,
  /** Moved with its button up. */
  Hover,
  Press,
  /** Still down after a press. */
  Hold,
  Release,
}

/** A hand that means to keep still may move this many pixels. */
const WOBBLE: i32 = 4;

/** The mouse or a finger. Its position may lie far outside the screen. */
@unmanaged
export class Pointer {
  gesture: Gesture;
  x: i32;
  y: i32;
  /** Where the last press landed. */
  pressX: i32;
  pressY: i32;
  private buttonHeld: bool;
  /** Whether this press is where the one before it was, and the screen has changed since. */
  isRepeat: bool;
  private wasMuted: bool;
  /** Frames since this press began. */
  heldFrames: i32;

  /** While `ignored`, the pointer is tracked but makes no gesture. */
  poll(ignored: bool): void {
    const button = (load<u8>(MOUSE_BUTTONS) & 1) != 0;
    const x = <i32>load<i16>(MOUSE_POSITION);
    const y = <i32>load<i16>(MOUSE_POSITION, 2);
    let gesture = Gesture.None;
    if (this.buttonHeld) {
      this.heldFrames++;
      if (this.isDown) gesture = button ? Gesture.Hold : Gesture.Release;
    } else if (button) {
      gesture = Gesture.Press;
      this.heldFrames = 0;
      this.isRepeat = this.wasMuted && this.isNearPress(x, y);
      this.wasMuted = false;
      this.pressX = x;
      this.pressY = y;
    } else if (x != this.x || y != this.y) gesture = Gesture.Hover;
    this.gesture = ignored ? Gesture.None : gesture;
    this.x = x;
    this.y = y;
    this.buttonHeld = button;
  }

  mute(): void {
    this.gesture = Gesture.None;
    this.wasMuted = true;
  }

  /** Whether a press is under way, or ended in this frame. */
  get isAtWork(): bool {
    return this.gesture >= Gesture.Press;
  }

  get isDown(): bool {
    return this.gesture == Gesture.Press || this.gesture == Gesture.Hold;
  }

  /** Whether it has moved too far from its press for that to be a wobble. */
  get isDragged(): bool {
    return !this.isNearPress(this.x, this.y);
  }

  private isNearPress(x: i32, y: i32): bool {
    return larger(abs(x - this.pressX), abs(y - this.pressY)) <= WOBBLE;
  }
}
