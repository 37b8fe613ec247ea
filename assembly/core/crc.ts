/** CRC-16/CCITT-FALSE, a byte at a time: the shifts are the polynomial's terms x¹², x⁵ and 1. */
export function crc16(start: usize, length: i32): i32 {
  let crc = 0xffff;
  for (const end = start + length; start < end; start++) {
    let x = (crc >> 8) ^ load<u8>(start);
    x ^= x >> 4;
    crc = ((crc << 8) ^ (x << 12) ^ (x << 5) ^ x) & 0xffff;
  }
  return crc;
}
