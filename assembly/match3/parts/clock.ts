const SAVE_INTERVAL: i32 = 60;

/** Says on which frames time passes. What a frame costs is for the game's `spendFrame` to say. */
@unmanaged
export class Clock {
  /** Whether the game has a clock at all. */
  isTaken: bool;
  /** For a game that counts in seconds to keep up to date. */
  secondsLeft: i32;
  private held: bool;
  private framesUnsaved: i32;

  take(): void {
    this.isTaken = true;
  }

  /** Stops it until the board is next ready for a move. */
  hold(): void {
    this.held = true;
  }

  /** Returns whether this frame counts. */
  tick(resting: bool): bool {
    if (resting) this.held = false;
    if (this.held) return false;
    this.framesUnsaved++;
    return true;
  }

  /** Whether a second has passed that a power cut would give back. */
  get needsSaving(): bool {
    return this.framesUnsaved >= SAVE_INTERVAL;
  }

  noteSaved(): void {
    this.framesUnsaved = 0;
  }
}
