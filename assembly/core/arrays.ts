// Fixed-size arrays over `memory.data`. An array is a bare address in the release build. With
// assertions on, its length rides in the address's unused high bits and every index is checked.

const LENGTH_SHIFT: usize = 20;

function withLength(address: usize, length: i32): usize {
  return ASC_NO_ASSERT ? address : address | ((<usize>length) << LENGTH_SHIFT);
}

function checked(array: usize, index: i32): usize {
  if (ASC_NO_ASSERT) return array;
  assert(<usize>index < array >> LENGTH_SHIFT, "index out of bounds");
  return array & ((1 << LENGTH_SHIFT) - 1);
}

/** Values from 0 to 255. */
@unmanaged
export class Bytes {
  [key: number]: i32;

  static over(address: usize, length: i32): Bytes {
    return changetype<Bytes>(withLength(address, length));
  }

  get address(): usize {
    return checked(changetype<usize>(this), 0);
  }

  @inline
  @operator("[]")
  get(index: i32): i32 {
    return load<u8>(checked(changetype<usize>(this), index) + index);
  }

  @inline
  @operator("[]=")
  set(index: i32, value: i32): void {
    store<u8>(checked(changetype<usize>(this), index) + index, value);
  }

  swap(a: i32, b: i32): void {
    const value = this[a];
    this[a] = this[b];
    this[b] = value;
  }
}

/** 32-bit values, four bytes each. */
@unmanaged
export class Ints {
  [key: number]: i32;

  static over(address: usize, length: i32): Ints {
    return changetype<Ints>(withLength(address, length));
  }

  get address(): usize {
    return checked(changetype<usize>(this), 0);
  }

  @inline
  @operator("[]")
  get(index: i32): i32 {
    return load<i32>(checked(changetype<usize>(this), index) + (index << 2));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: i32): void {
    store<i32>(checked(changetype<usize>(this), index) + (index << 2), value);
  }
}
