/** Lets a box start a little way off the screen. */
const BIAS: i32 = 32;

const LEFT: u32 = 0xff;
const TOP: u32 = 0xff00;
const RIGHT: u32 = 0xff0000;
const BOTTOM: u32 = 0xff000000;
/** Multiplies a left and top into the same right and bottom. */
const FAR: i32 = 0x10000;

/**
 * A rectangle. It is a value, not an address: its left, top, right and bottom edges are the four
 * bytes of the reference itself, so boxes are passed, stored and compared like numbers.
 */
@unmanaged
export class Box {
  get x(): i32 {
    return (changetype<i32>(this) & 255) - BIAS;
  }

  get y(): i32 {
    return ((changetype<i32>(this) >> 8) & 255) - BIAS;
  }

  get right(): i32 {
    return ((changetype<i32>(this) >> 16) & 255) - BIAS;
  }

  get bottom(): i32 {
    return (changetype<i32>(this) >>> 24) - BIAS;
  }

  get width(): i32 {
    return ((changetype<i32>(this) >> 16) - changetype<i32>(this)) & 255;
  }

  get height(): i32 {
    return this.bottom - this.y;
  }

  moved(dx: i32, dy: i32): Box {
    return changetype<Box>(changetype<i32>(this) + (dx + (dy << 8)) * (1 + FAR));
  }

  /** Shrunk by `dx` at the left and right, and by `dy` at the top and bottom. */
  inset(dx: i32, dy: i32): Box {
    return changetype<Box>(changetype<i32>(this) + (dx + (dy << 8)) * (1 - FAR));
  }

  /** The full-width strip that starts `dy` below the top. */
  strip(dy: i32, height: i32): Box {
    return box(this.x, this.y + dy, this.width, height);
  }

  /** The full-height strip that starts `dx` from the left. */
  column(dx: i32, width: i32): Box {
    return box(this.x + dx, this.y, width, this.height);
  }

  contains(x: i32, y: i32): bool {
    return <u32>(x - this.x) < <u32>this.width && <u32>(y - this.y) < <u32>this.height;
  }

  /** What the two have in common, or `NOWHERE`. */
  overlap(other: Box): Box {
    const a = changetype<u32>(this);
    const b = changetype<u32>(other);
    const top = max(a & TOP, b & TOP);
    const bottom = min(a & BOTTOM, b & BOTTOM);
    if (bottom >> 16 <= top) return NOWHERE;
    const left = max(a & LEFT, b & LEFT);
    const right = min(a & RIGHT, b & RIGHT);
    return right >> 16 <= left ? NOWHERE : changetype<Box>(left | top | right | bottom);
  }

  /** The smallest box around both. */
  union(other: Box): Box {
    const a = changetype<u32>(this);
    const b = changetype<u32>(other);
    if (this == NOWHERE) return other;
    const near = min(a & LEFT, b & LEFT) | min(a & TOP, b & TOP);
    return changetype<Box>(near | max(a & RIGHT, b & RIGHT) | max(a & BOTTOM, b & BOTTOM));
  }
}

export const NOWHERE = changetype<Box>(0);

export function box(x: i32, y: i32, width: i32, height: i32): Box {
  assert(<u32>((x + BIAS) | (y + BIAS) | (x + width + BIAS) | (y + height + BIAS)) <= 255);
  const corner = x + (y << 8) + BIAS * 0x101;
  return changetype<Box>(corner * (1 + FAR) + (width + (height << 8)) * FAR);
}
