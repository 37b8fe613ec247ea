// The save format as docs/save-format.md gives it, written without looking at the cart's reader.

export const HEADER = [0x53, 0x57, 0x50, 1];

export const Tag = {
  Resume: 1,
  Settings: 3,
  DuelCounters: 7,
  QuestStars: 8,
  Progress: 15,
  Normal: 16,
  Timed: 17,
  Endless: 18,
  Classic: 19,
  Marathon: 20,
  Duel: 21,
  Puzzles: 22,
  Blitz: 23,
  Quest: 24,
} as const;

export interface Section {
  tag: number;
  payload: Buffer;
}

export function crc16(bytes: Iterable<number>): number {
  let crc = 0xffff;
  for (const byte of bytes) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++)
      crc = (crc & 0x8000 ? (crc << 1) ^ 0x1021 : crc << 1) & 0xffff;
  }
  return crc;
}

export function toDisk(sections: Section[]): Uint8Array {
  const bytes = sections.flatMap(({ tag, payload }) => {
    const body = [tag, payload.length, ...payload];
    const crc = crc16(body);
    return [...body, crc & 255, crc >> 8];
  });
  return Uint8Array.from([...HEADER, ...bytes]);
}

/** The sections whose CRC is good, and whether any was not. */
export function readDisk(disk: Uint8Array): { sections: Section[]; damaged: boolean } {
  const bytes = Buffer.from(disk);
  const sections: Section[] = [];
  let damaged = false;
  for (let at = HEADER.length; at < bytes.length && bytes[at] !== 0;) {
    const end = at + 2 + (bytes[at + 1] ?? 0);
    if (end + 2 <= bytes.length && bytes.readUInt16LE(end) === crc16(bytes.subarray(at, end))) {
      sections.push({ tag: bytes[at], payload: bytes.subarray(at + 2, end) });
    } else damaged = true;
    at = end + 2;
  }
  return { sections, damaged };
}

export function payloadOf(disk: Uint8Array, tag: number): Buffer | undefined {
  return readDisk(disk).sections.findLast((section) => section.tag === tag)?.payload;
}
