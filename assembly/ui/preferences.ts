import { PALETTES } from "../../build/generated/art";
import { PALETTE } from "../console/registers";
import { Bytes } from "../core/arrays";

/** In the order of the settings menu. Each one's default is 0. */
export const enum Preference {
  SoundOff,
  MusicOff,
  Ti89View,
  Palette,
  Speed,
  ReducedFlashing,
  IdleHintOff,
  Count,
}

export const preferences = Bytes.over(memory.data(Preference.Count), Preference.Count);

const PALETTE_BYTES: i32 = 16;
/** Quarter frames of animation to a frame: normal, fast, slow. */
const SPEEDS = memory.data<u8>([4, 6, 3]);
/** Lit and dark for this many frames each: two and a half flashes a second. */
const BLINK_FRAMES: i32 = 12;

export function applyPalette(): void {
  memory.copy(PALETTE, PALETTES + preferences[Preference.Palette] * PALETTE_BYTES, PALETTE_BYTES);
}

export function animationSpeed(): i32 {
  return load<u8>(SPEEDS + preferences[Preference.Speed]);
}

/** Whether something that has been flashing for this many frames is lit. */
export function isLit(frames: i32): bool {
  return isGentle() || ((frames / BLINK_FRAMES) & 1) == 0;
}

/** Whether nothing may flash or shake. */
export function isGentle(): bool {
  return preferences[Preference.ReducedFlashing] != 0;
}
