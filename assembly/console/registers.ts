// The console's memory-mapped registers.

export const PALETTE: usize = 0x04;
export const DRAW_COLORS: usize = 0x14;
export const GAMEPADS: usize = 0x16;
export const MOUSE_POSITION: usize = 0x1a;
export const MOUSE_BUTTONS: usize = 0x1e;
export const SYSTEM_FLAGS: usize = 0x1f;
const NETPLAY: usize = 0x20;
export const FRAMEBUFFER: usize = 0xa0;
export const FRAMEBUFFER_SIZE: usize = 6400;

const PRESERVE_FRAMEBUFFER: u8 = 1;
const NETPLAY_ACTIVE: u8 = 4;

export const SCREEN_SIZE: i32 = 160;

/** Asks the console to keep the picture between frames. Returns false if it has not been. */
export function keepFramebuffer(): bool {
  const kept = load<u8>(SYSTEM_FLAGS) == PRESERVE_FRAMEBUFFER;
  store<u8>(SYSTEM_FLAGS, PRESERVE_FRAMEBUFFER);
  return kept;
}

export function isNetplay(): bool {
  return load<u8>(NETPLAY) >= NETPLAY_ACTIVE;
}

/** The low bits are the player's index, and the host is player 0. */
export function isNetplayGuest(): bool {
  return load<u8>(NETPLAY) > NETPLAY_ACTIVE;
}
