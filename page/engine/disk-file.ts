// The disk's framing, for the page and the `swapper` command. The format is in docs/save-format.md.

import { DISK, Tag } from "../../build/generated/facts.ts";

const { magic: MAGIC, version: VERSION, header: HEADER } = DISK;
/** Where they are among the settings. */
const INITIALS = [7, 10];

/** Why a file of this size can't be a save, if it can't. It needn't be read for this. */
export function faultOfSize(size: number): string | undefined {
  return size > DISK.size
    ? `It is too big: a save has at most ${DISK.size.toLocaleString("en")} bytes, and this has ${size.toLocaleString("en")}.`
    : undefined;
}

/** Whether it starts as this release's saves do. */
export function isOurs(disk: Uint8Array): boolean {
  return String.fromCharCode(...disk.subarray(0, HEADER)) === MAGIC + String.fromCharCode(VERSION);
}

export function isBlank(disk: Uint8Array): boolean {
  return disk.subarray(isOurs(disk) ? HEADER : 0).every((byte) => byte === 0);
}

/** Why the cart could use nothing of this disk, if it couldn't. */
export function faultOf(disk: Uint8Array): string | undefined {
  if (isBlank(disk)) return "It is empty.";
  if (String.fromCharCode(...disk.subarray(0, MAGIC.length)) !== MAGIC || !disk[MAGIC.length]) {
    return "It is not a Swapper save. It may be another game's.";
  }
  if (disk[MAGIC.length] > VERSION) return "It was saved by a newer version of Swapper.";
  return countSections(disk).good === 0 ? "It is damaged, and none of it can be read." : undefined;
}

export function countSections(disk: Uint8Array): { good: number; damaged: number } {
  const sections = sectionsOf(disk);
  const good = sections.filter(isGood).length;
  return { good, damaged: sections.length - good };
}

/** With its tag, length and CRC. It is empty if the disk has no good one. */
export function sectionOf(disk: Uint8Array, tag: number): Uint8Array {
  const sections = isOurs(disk) ? sectionsOf(disk) : [];
  return sections.findLast((each) => each[0] === tag && isGood(each)) ?? new Uint8Array();
}

/** Of its good sections. */
export function tagsOn(disk: Uint8Array): number[] {
  return isOurs(disk) ? sectionsOf(disk).flatMap((each) => (isGood(each) ? each[0] : [])) : [];
}

export function payloadOf(disk: Uint8Array, tag: number): Uint8Array {
  return sectionOf(disk, tag).subarray(2, -2);
}

/** Those that were last entered, or none. */
export function initialsOn(disk: Uint8Array): string {
  const letters = payloadOf(disk, Tag.Settings).subarray(...INITIALS);
  return String.fromCharCode(...letters).replace(/[^A-Z]/g, "");
}

export function sealed(tag: number, payload: Uint8Array): Uint8Array {
  const section = [tag, payload.length, ...payload];
  const crc = crc16(Uint8Array.from(section));
  return Uint8Array.from([...section, crc & 0xff, crc >> 8]);
}

export function diskOf(sections: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const header = [...new TextEncoder().encode(MAGIC), VERSION];
  return Uint8Array.from([header, ...sections].flatMap((bytes) => [...bytes]));
}

function sectionsOf(disk: Uint8Array): Uint8Array[] {
  const sections: Uint8Array[] = [];
  for (let at = HEADER; disk[at]; at += disk[at + 1] + DISK.sectionOverhead)
    sections.push(disk.subarray(at, at + (disk[at + 1] ?? 0) + DISK.sectionOverhead));
  return sections;
}

function isGood(section: Uint8Array): boolean {
  const end = 2 + section[1];
  return crc16(section.subarray(0, end)) === section[end] + section[end + 1] * 256;
}

export function crc16(bytes: Uint8Array): number {
  let crc = 0xffff;
  for (const byte of bytes) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc;
}
