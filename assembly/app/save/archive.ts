import { DISK_SIZE, hasDiskChanged, readDisk, writeDisk } from "../../console/disk";
import { codec, CODEC_SLACK } from "../../core/codec";
import { crc16 } from "../../core/crc";
import { reset, single } from "../../core/memory";
import { larger } from "../../core/numbers";
import { Tag } from "./tags";

// The disk's sections, kept in memory as they are written: a change reseals one section, and a
// write only lines them up. The format is in docs/save-format.md.

/** "SWP" and the format's version, as a little-endian number. */
export const MAGIC: i32 = 0x505753;
export const VERSION: i32 = 1;
export const HEADER: i32 = 4;
/** A section's tag, length and CRC. */
export const OVERHEAD: i32 = 4;

/** Every tag that this release knows is below this. */
export const TAGS: i32 = 32;
/** Writing starts at this tag and wraps round, which puts high scores and progress first. */
const FIRST_WRITTEN: i32 = 6;
/** Games have the tags from this one up, and room for longer payloads than the others. */
const FIRST_GAME: i32 = Tag.Normal;
const MAX_GAME_PAYLOAD: i32 = 132;
const MAX_OTHER_PAYLOAD: i32 = 48;
const SLOT_MARGIN: i32 = OVERHEAD + CODEC_SLACK;
const SLOTS_SIZE: i32 =
  TAGS * (SLOT_MARGIN + MAX_OTHER_PAYLOAD) +
  (TAGS - FIRST_GAME) * (MAX_GAME_PAYLOAD - MAX_OTHER_PAYLOAD);

export const enum Disk {
  Ours,
  /** Not written to, unless the player erases it. */
  Foreign,
  Newer,
}

const slots = memory.data(SLOTS_SIZE);
/** Sections with unknown tags, one after another, closed by a 0. */
const unknownSections = memory.data(DISK_SIZE);
/** Long enough to read a section that starts in the disk's last byte. */
const image = memory.data(DISK_SIZE + 256 + OVERHEAD + CODEC_SLACK, 8);

export function maxPayloadOf(tag: i32): i32 {
  return tag < FIRST_GAME ? MAX_OTHER_PAYLOAD : MAX_GAME_PAYLOAD;
}

function slotOf(tag: i32): usize {
  assert(tag < TAGS);
  const longer = larger(0, tag - FIRST_GAME) * (MAX_GAME_PAYLOAD - MAX_OTHER_PAYLOAD);
  return slots + tag * (SLOT_MARGIN + MAX_OTHER_PAYLOAD) + longer;
}

function sizeOf(section: usize): i32 {
  return load<u8>(section, 1) + OVERHEAD;
}

function crcOf(section: usize): i32 {
  return crc16(section, sizeOf(section) - 2);
}

@unmanaged
class Archive {
  disk: Disk;
  /** Whether the console stored nothing at the last write. */
  failed: bool;
  /** Whether the last write had no room for some section. */
  overflowed: bool;
  /** Whether the player around the cart has put another disk in. It is not written to. */
  isReplaced: bool;
  /** A bit for each tag whose section was damaged. */
  private lost: i32;

  get isDamaged(): bool {
    return this.lost != 0;
  }

  /** `Tag.None` stands for damage to anything that has no known tag. */
  wasLost(tag: i32): bool {
    return ((this.lost >> tag) & 1) != 0;
  }

  /** Whether what is put here outlasts the power. */
  get isSaving(): bool {
    return this.disk == Disk.Ours && !this.failed;
  }

  has(tag: i32): bool {
    return load<u8>(slotOf(tag)) != 0;
  }

  /** A section's payload, all zeros if there is none. Seal it after changing it. */
  payload(tag: i32): usize {
    return slotOf(tag) + 2;
  }

  lengthOf(tag: i32): i32 {
    return load<u8>(slotOf(tag), 1);
  }

  /** A byte that a payload may be too short to have. It is then 0. */
  optionalByte(tag: i32, offset: i32): i32 {
    return offset < this.lengthOf(tag) ? load<u8>(this.payload(tag) + offset) : 0;
  }

  /** Points `codec` at a section. */
  startReading(tag: i32): void {
    codec.startReading(this.payload(tag), this.lengthOf(tag));
  }

  seal(tag: i32, length: i32): void {
    assert(length <= maxPayloadOf(tag));
    const section = slotOf(tag);
    store<u8>(section, tag);
    store<u8>(section, length, 1);
    store<u16>(section + length, crcOf(section), 2);
  }

  remove(tag: i32): void {
    memory.fill(slotOf(tag), 0, SLOT_MARGIN + maxPayloadOf(tag));
  }

  /** Forgets everything, and makes the disk ours. */
  erase(): void {
    this.forget();
    this.write();
  }

  /** `check` reads a section's fields from `codec`, and returns false if it doesn't know the tag. */
  read(check: (tag: i32) => bool): void {
    this.forget();
    const end = image + readDisk(image);
    const header = load<i32>(image);
    if (header != (MAGIC | (VERSION << 24))) {
      const newer = (header & 0xffffff) == MAGIC && header >>> 24 > VERSION;
      for (let at = image; at < end; at += 8) {
        if (load<u64>(at) != 0) this.disk = newer ? Disk.Newer : Disk.Foreign;
      }
      return;
    }
    let nextUnknown = unknownSections;
    for (let section = image + HEADER; section < end; section += sizeOf(section)) {
      const tag = <i32>load<u8>(section);
      if (tag == Tag.None) break;
      const size = sizeOf(section);
      codec.startReading(section + 2, size - OVERHEAD);
      if (section + size > end) {
        // Whatever followed a section that is cut short has gone with it.
        this.lose(tag);
        this.lose(Tag.None);
      } else if (load<u16>(section + size - 2) != crcOf(section)) this.lose(tag);
      else if (!check(tag)) {
        memory.copy(nextUnknown, section, size);
        nextUnknown += size;
      } else if (codec.valid) this.keep(tag, section);
      else this.lose(tag);
    }
  }

  checkDisk(): void {
    this.isReplaced = hasDiskChanged(image);
  }

  write(): void {
    this.checkDisk();
    if (this.disk != Disk.Ours || this.isReplaced) return;
    store<i32>(image, MAGIC | (VERSION << 24));
    this.overflowed = false;
    let length = HEADER;
    for (let turn = 0; turn < TAGS; turn++) {
      const section = slotOf((FIRST_WRITTEN + turn) % TAGS);
      if (load<u8>(section) != 0) length = this.append(length, section);
    }
    for (let section = unknownSections; load<u8>(section) != 0; section += sizeOf(section)) {
      length = this.append(length, section);
    }
    this.failed = !writeDisk(image, length);
  }

  private forget(): void {
    reset<Archive>(this);
    memory.fill(slots, 0, SLOTS_SIZE);
    memory.fill(unknownSections, 0, DISK_SIZE);
  }

  /** Fields that a later release added are dropped, so that our own sections always fit. */
  private keep(tag: i32, section: usize): void {
    this.remove(tag);
    memory.copy(slotOf(tag), section, codec.length + OVERHEAD);
    if (codec.length + OVERHEAD < sizeOf(section)) this.seal(tag, codec.length);
  }

  private lose(tag: i32): void {
    this.lost |= 1 << (tag < TAGS ? tag : Tag.None);
  }

  /** Adds a section to the image, and returns the image's new length. */
  private append(length: i32, section: usize): i32 {
    const size = sizeOf(section);
    if (length + size > DISK_SIZE) {
      this.overflowed = true;
      return length;
    }
    memory.copy(image + length, section, size);
    return length + size;
  }
}

export const archive = single<Archive>();
