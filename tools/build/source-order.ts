// The compiler reads files as it comes to them, and that order decides where function values lie in
// memory. The observer comes to them by other ways than the cart, so both sort them.

import { Transform } from "assemblyscript/transform";

interface Source {
  isLibrary: boolean;
  normalizedPath: string;
}

/** The compiler's own library stays first, as it is. */
function keyOf({ isLibrary, normalizedPath }: Source): string {
  return isLibrary ? "" : normalizedPath;
}

export default class SourceOrder extends Transform {
  afterParse({ sources }: { sources: Source[] }): void {
    sources.sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  }
}
