// The cart has no heap. Everything it remembers lives in blocks that the compiler lays out, so a
// copy of linear memory is a complete save state.

/** AssemblyScript finds an object's overridden methods by a class id this many bytes before it. */
export const OBJECT_HEADER: i32 = 8;

function prepare(block: usize, size: i32, classId: u32): usize {
  store<u32>(block, classId);
  memory.fill(block + OBJECT_HEADER, 0, size);
  return block + OBJECT_HEADER;
}

/** Makes a zeroed `T` in `block`, which must hold `OBJECT_HEADER + offsetof<T>()` bytes. */
export function place<T>(block: usize): T {
  return changetype<T>(prepare(block, <i32>offsetof<T>(), idof<T>()));
}

/** The one object of class `T`, zeroed. Every call gives the same block. */
export function fresh<T>(): T {
  return place<T>(memory.data(OBJECT_HEADER + <i32>offsetof<T>(), 8));
}

/** The one `@unmanaged` struct of type `T`. */
export function single<T>(): T {
  return changetype<T>(memory.data(<i32>offsetof<T>(), 4));
}

/** Sets every field of a struct to zero. */
export function reset<T>(struct: T): void {
  memory.fill(changetype<usize>(struct), 0, offsetof<T>());
}
