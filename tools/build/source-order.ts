// The compiler reads files as it comes to them, and that order decides where function values lie in
// memory. The observer comes to them by other ways than the cart, so both sort them.

import { Transform } from "assemblyscript/transform";

type Parser = Parameters<NonNullable<Transform["afterParse"]>>[0];

export default class SourceOrder extends Transform {
  afterParse({ sources }: Parser): void {
    const keyOf = ({ isLibrary, normalizedPath }: Parser["sources"][number]): string =>
      isLibrary ? "" : normalizedPath;
    sources.sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  }
}
