import { Bytes } from "./arrays";

// The cart has no heap. Everything it remembers lives in blocks that the compiler lays out, so a
// copy of linear memory is a complete save state.

/** AssemblyScript finds an object's overridden methods by a class id this many bytes before it. */
export const OBJECT_HEADER: i32 = 8;

function prepare(block: usize, size: i32, classId: u32): usize {
  memory.fill(block, 0, size);
  store<u32>(block, classId);
  return block + OBJECT_HEADER;
}

/** Zeroes a block of `size` bytes, and makes a `T` at its start. */
export function place<T>(block: usize, size: i32): T {
  return changetype<T>(prepare(block, size, idof<T>()));
}

/** The one `@unmanaged` struct of type `T`. */
export function single<T>(): T {
  return changetype<T>(memory.data(<i32>offsetof<T>(), 4));
}

/** Sets every field of a struct to zero. */
export function reset<T>(struct: T): void {
  memory.fill(changetype<usize>(struct), 0, offsetof<T>());
}

/** A struct that is stored inside another, `offset` bytes in. Copying the outer one copies it. */
export function inside<Outer, Inner>(outer: Outer, offset: i32): Inner {
  return changetype<Inner>(changetype<usize>(outer) + offset);
}

/** As `inside`, for an array. */
export function bytesInside<Outer>(outer: Outer, offset: i32, length: i32): Bytes {
  return Bytes.over(changetype<usize>(outer) + offset, length);
}
