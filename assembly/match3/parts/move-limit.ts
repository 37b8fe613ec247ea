import { codec } from "../../core/codec";

/** So many moves and no more. The game says which of its moves count. */
@unmanaged
export class MoveLimit {
  used: i32;
  allowed: i32;

  take(allowed: i32): void {
    this.allowed = allowed;
  }

  useOne(): void {
    this.used++;
  }

  get left(): i32 {
    return this.allowed - this.used;
  }

  get isReached(): bool {
    return this.used == this.allowed;
  }

  /** A game that has reached its limit is over, and so is never saved. */
  transfer(): void {
    this.used = codec.u8(this.used, this.allowed - 1);
  }
}
