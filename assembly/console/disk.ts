import { diskr, diskw } from "./env";
import { isNetplay, isNetplayGuest } from "./registers";

export const DISK_SIZE: i32 = 1024;

/** The disk as it was when the cart last read or wrote it. */
const known = memory.data(DISK_SIZE, 8);

/** Pads it with zeros, and returns how many bytes the disk held. */
export function readDisk(destination: usize): i32 {
  copyDisk(known);
  return copyDisk(destination);
}

/**
 * Returns false if the console did not store it. A netplay guest would overwrite its own save with
 * the host's, so it writes nothing; and as every peer must act alike, none then reports a failure.
 */
export function writeDisk(source: usize, size: i32): bool {
  if (isNetplay()) {
    if (!isNetplayGuest()) diskw(source, size);
    return true;
  }
  const written = diskw(source, size);
  copyDisk(known);
  return written == size;
}

/**
 * Whether something else has written to the disk, as the web player's IMPORT DISK does. `current` is
 * room for a copy of it.
 */
export function hasDiskChanged(current: usize): bool {
  if (isNetplay()) return false;
  copyDisk(current);
  for (let at = 0; at < DISK_SIZE; at += 8) {
    if (load<u64>(known + at) != load<u64>(current + at)) return true;
  }
  return false;
}

function copyDisk(destination: usize): i32 {
  memory.fill(destination, 0, DISK_SIZE);
  return diskr(destination, DISK_SIZE);
}
