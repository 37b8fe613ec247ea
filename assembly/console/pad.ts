/** The calculator's keys. Those that are one console button have that button's bit. */
export const enum Key {
  Second = 1,
  /** Button 2, let go before it is CLEAR. */
  Apps = 2,
  /** Button 2, held. */
  Clear = 4,
  /** Only on screen: the half of APPS that lets a piece go and never buys a hint. */
  Back = 8,
  Left = 16,
  Right = 32,
  Up = 64,
  Down = 128,
  /** Marks an arrow that comes from being held. */
  Repeat = 256,
  /** Marks an APPS that was held too long to be sure of, and so must cost nothing. */
  Slow = 512,
}

const ARROWS: i32 = Key.Left | Key.Right | Key.Up | Key.Down;

export const TAP_FRAMES: i32 = 15;
export const CLEAR_FRAMES: i32 = 40;
const REPEAT_DELAY: i32 = 18;
const REPEAT_INTERVAL: i32 = 6;

/** Whether an arrow that has been held for this many frames acts again. */
export function repeatsAt(frames: i32): bool {
  return frames >= REPEAT_DELAY && (frames - REPEAT_DELAY) % REPEAT_INTERVAL == 0;
}

/** Turns a gamepad's buttons into key presses. */
@unmanaged
export class Pad {
  /** The buttons that are physically down. */
  held: i32;
  /** Those of them that count: not the ones held since before `mute`. */
  down: i32;
  /** The buttons that went down in this frame. */
  wentDown: i32;
  /** The keys that act in this frame. */
  pressed: i32;
  /** How long button 2 has been down. */
  appsFrames: i32;
  private arrow: i32;
  private arrowFrames: i32;

  poll(buttons: i32): void {
    this.pressed = 0;
    const wentDown = buttons & ~this.held;
    this.wentDown = wentDown;
    this.held = buttons;
    this.down = (this.down & buttons) | wentDown;
    this.pressed = wentDown & ~Key.Apps;
    this.timeButtonTwo();
    if (wentDown & ARROWS) {
      this.arrow = wentDown & ARROWS;
      this.arrowFrames = 0;
    } else if (this.down & this.arrow && repeatsAt(++this.arrowFrames)) {
      this.pressed |= (this.down & this.arrow) | Key.Repeat;
    }
  }

  /** Makes whatever is held now do nothing until it is pressed again. */
  mute(): void {
    this.down = 0;
    this.wentDown = 0;
    this.pressed = 0;
    this.appsFrames = 0;
  }

  has(keys: i32): bool {
    return (this.pressed & keys) != 0;
  }

  get dx(): i32 {
    return i32(this.has(Key.Right)) - i32(this.has(Key.Left));
  }

  /** A diagonal counts as sideways. */
  get dy(): i32 {
    return this.dx != 0 ? 0 : i32(this.has(Key.Down)) - i32(this.has(Key.Up));
  }

  private timeButtonTwo(): void {
    if (this.down & Key.Apps) {
      if (++this.appsFrames == CLEAR_FRAMES) this.pressed |= Key.Clear;
      return;
    }
    if (this.appsFrames > 0 && this.appsFrames < CLEAR_FRAMES) {
      this.pressed |= this.appsFrames <= TAP_FRAMES ? Key.Apps : Key.Apps | Key.Slow;
    }
    this.appsFrames = 0;
  }
}
