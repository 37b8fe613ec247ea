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
/** Each tap of a double or triple tap lands within so many pixels and frames of the one before. */
export const SLIP: i32 = 8;
const REPEAT_FRAMES: i32 = 45;

/** The mouse or a finger. Its position may lie far outside the screen. */
@unmanaged
export class Pointer {
  gesture: Gesture;
  x: i32;
  y: i32;
  /** Where the last press landed. */
  pressX: i32;
  pressY: i32;
  buttonHeld: bool;
  /** Whether this press may be the rest of a double or triple tap. */
  isRepeat: bool;
  /** How many such presses there have been since a tap changed what lies under them. */
  echoes: i32;
  private wasMuted: bool;
  private lastHeld: i32;
  /** Frames since this press began. */
  heldFrames: i32;

  /** While `ignored`, the pointer is tracked but makes no gesture. */
  poll(ignored: bool, frame: i32): void {
    const button = (load<u8>(MOUSE_BUTTONS) & 1) != 0;
    const x = <i32>load<i16>(MOUSE_POSITION);
    const y = <i32>load<i16>(MOUSE_POSITION, 2);
    let gesture = Gesture.None;
    if (this.buttonHeld) {
      this.heldFrames++;
      this.lastHeld = frame;
      if (this.isDown) gesture = button ? Gesture.Hold : Gesture.Release;
    } else if (button) {
      gesture = Gesture.Press;
      this.heldFrames = 0;
      this.isRepeat = frame - this.lastHeld <= REPEAT_FRAMES && this.distanceTo(x, y) <= SLIP;
      this.echoes = this.isRepeat && this.wasMuted ? this.echoes + 1 : 0;
      this.wasMuted = false;
      this.pressX = x;
      this.pressY = y;
    } else if (x != this.x || y != this.y) gesture = Gesture.Hover;
    this.gesture = ignored ? Gesture.None : gesture;
    this.x = x;
    this.y = y;
    this.buttonHeld = button;
  }

  /** Drops the gesture under way. Call it too when a tap changes what lies under the pointer. */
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
    return this.distanceTo(this.x, this.y) > WOBBLE;
  }

  /** From the last press. */
  private distanceTo(x: i32, y: i32): i32 {
    return larger(abs(x - this.pressX), abs(y - this.pressY));
  }
}
