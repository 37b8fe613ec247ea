import { single } from "./memory";

/** Fields move eight bytes at a time, so a buffer needs this much room after its last one. */
export const CODEC_SLACK: i32 = 8;

/**
 * Reads or writes little-endian fields of any bit width. A record lists its fields once, as
 * `field = codec.u8(field, max)`, and that one list both saves and loads it.
 */
@unmanaged
export class Codec {
  private start: usize;
  private end: i32;
  /** In bits. */
  position: i32;
  reading: bool;
  /** False once a field was missing or out of range. */
  valid: bool;

  startReading(start: usize, length: i32): void {
    this.start = start;
    this.end = length << 3;
    this.position = 0;
    this.reading = true;
    this.valid = true;
  }

  startWriting(start: usize): void {
    this.startReading(start, 255);
    this.reading = false;
  }

  /** Whole bytes read or written so far. */
  get length(): i32 {
    return this.position >> 3;
  }

  /** Whether optional fields of this many bytes follow. They are always written. */
  has(bytes: i32): bool {
    return this.position + (bytes << 3) <= this.end;
  }

  require(condition: bool): void {
    if (!condition) this.valid = false;
  }

  /** The next `width` bits, unchecked. */
  take(width: i32): i32 {
    const position = this.position;
    this.position = position + width;
    const window = load<u64>(this.start + (position >> 3)) >> (position & 7);
    return <i32>(window & (((<u64>1) << width) - 1));
  }

  /** Writes `value` and returns it, or reads. A bad field reads as 0, which is safe as an index. */
  field(value: i32, width: i32, max: u32): i32 {
    if (this.reading) {
      value = this.take(width);
      if (<u32>value <= max && this.position <= this.end) return value;
      this.valid = false;
      return 0;
    }
    const at = this.start + (this.position >> 3);
    const shift = this.position & 7;
    const earlier = (<i32>load<u8>(at)) & ((1 << shift) - 1);
    store<u64>(at, ((<u64>(<u32>value)) << shift) | earlier);
    this.position += width;
    return value;
  }

  u8(value: i32, max: u32): i32 {
    return this.field(value, 8, max);
  }

  u16(value: i32, max: u32): i32 {
    return this.field(value, 16, max);
  }

  u32(value: i32, max: u32): i32 {
    return this.field(value, 32, max);
  }
}

/** The codec for save records. */
export const codec = single<Codec>();

/** The codec for data packed into the cart, which a record may need while it is being read. */
export const unpacker = changetype<Codec>(memory.data(offsetof<Codec>(), 4));
