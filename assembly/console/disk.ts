import { diskr, diskw } from "./env";
import { isNetplay, isNetplayGuest } from "./registers";

export const DISK_SIZE: i32 = 1024;

/** Returns how many bytes the disk held. */
export function readDisk(destination: usize): i32 {
  return diskr(destination, DISK_SIZE);
}

/**
 * Returns false if the console did not store it. A netplay guest would overwrite its own save with
 * the host's, so it writes nothing; and as every peer must act alike, none then reports a failure.
 */
export function writeDisk(source: usize, size: i32): bool {
  if (isNetplayGuest()) return true;
  return diskw(source, size) == size || isNetplay();
}
