// The text in which WASM-4 keeps a disk in the browser's storage: five digits for four bytes.

const DIGITS =
  "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";

/** The bytes are padded with zeros to a multiple of four. */
export function toZ85(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 4) {
    const value = [0, 1, 2, 3].reduce((sum, next) => sum * 256 + (bytes[at + next] ?? 0), 0);
    for (let power = 4; power >= 0; power--) text += DIGITS[Math.floor(value / 85 ** power) % 85];
  }
  return text;
}

export function fromZ85(text: string): Uint8Array<ArrayBuffer> {
  const values = (text.match(/.{5}/g) ?? []).map((group) =>
    [...group].reduce((sum, digit) => sum * 85 + DIGITS.indexOf(digit), 0),
  );
  return Uint8Array.from(values.flatMap((value) => [24, 16, 8, 0].map((shift) => value >>> shift)));
}
