import { codec } from "../../core/codec";
import { MAX_CODE } from "../../core/game";
import { spareRng } from "../../core/rng";
import { Taught } from "../../screens/play-screen";
import { applyPalette, Preference, preferences } from "../../ui/preferences";
import { archive } from "./archive";
import { checkInitials, INITIALS } from "./scores";
import { Tag } from "./tags";

/** The highest value of each `Preference`. */
const LIMITS = memory.data<u8>([1, 1, 1, 3, 2, 1, 1]);

// The section holds the preferences up to the idle hint, and then:
const TAUGHT: i32 = Preference.IdleHintOff;
const LAST_INITIALS: i32 = TAUGHT + 1;
const SEED: i32 = LAST_INITIALS + INITIALS;
/** These may be absent. */
const IDLE_HINT_OFF: i32 = SEED + 4;
const SPECIALS_TAUGHT: i32 = IDLE_HINT_OFF + 1;
const LENGTH: i32 = SPECIALS_TAUGHT + 1;

function field(offset: i32): usize {
  return archive.payload(Tag.Settings) + offset;
}

export function choicesOf(preference: Preference): i32 {
  return load<u8>(LIMITS + preference) + 1;
}

export function checkSettings(): void {
  for (let index = 0; index < TAUGHT; index++) codec.u8(0, choicesOf(index) - 1);
  codec.u8(0, 1);
  checkInitials();
  codec.u32(0, u32.MAX_VALUE);
  if (codec.has(1)) codec.u8(0, 1);
  if (codec.has(1)) codec.u8(0, u8.MAX_VALUE);
}

export function loadSettings(): void {
  memory.copy(preferences.address, field(0), TAUGHT);
  preferences[Preference.IdleHintOff] = archive.optionalByte(Tag.Settings, IDLE_HINT_OFF);
  applyPalette();
}

/** Puts the settings in the archive, for its next write. */
export function storeSettings(): void {
  storeTaught(loadTaught());
}

export function loadTaught(): Taught {
  return load<u8>(field(TAUGHT)) | archive.optionalByte(Tag.Settings, SPECIALS_TAUGHT);
}

/** As `storeSettings`, with what has now been taught. */
export function storeTaught(taught: Taught): void {
  memory.copy(field(0), preferences.address, TAUGHT);
  store<u8>(field(TAUGHT), taught & Taught.Lessons);
  store<u8>(field(IDLE_HINT_OFF), preferences[Preference.IdleHintOff]);
  store<u8>(field(SPECIALS_TAUGHT), taught & ~Taught.Lessons);
  archive.seal(Tag.Settings, LENGTH);
}

/** The initials last used; zeros before any were. */
export function lastInitials(): usize {
  return field(LAST_INITIALS);
}

/** A code from the timing of the player's input and a seed that moves on with every game. */
export function freshCode(timing: i32): i32 {
  spareRng.seed(((load<i32>(field(SEED)) + timing) << 1) | 1);
  store<u32>(field(SEED), spareRng.next());
  storeSettings();
  return 1 + spareRng.below(MAX_CODE);
}
