// The built-in `min` and `max` expand at every use; these cost one call.

export function smaller(a: i32, b: i32): i32 {
  return a < b ? a : b;
}

export function larger(a: i32, b: i32): i32 {
  return a > b ? a : b;
}

export function clamp(value: i32, low: i32, high: i32): i32 {
  return larger(low, smaller(value, high));
}

/** Brings a value that stepped off either end of 0 to `count - 1` round to the other end. */
export function wrap(value: i32, count: i32): i32 {
  return (value + count) % count;
}

/** One frame of a glide that slows down as it arrives. */
export function ease(value: i32, target: i32): i32 {
  const gap = target - value;
  return value + (gap + (gap > 0 ? 2 : -2)) / 3;
}

/** Whether a value is from 0 to `count - 1`. */
export function isIndex(value: i32, count: i32): bool {
  return <u32>value < <u32>count;
}
