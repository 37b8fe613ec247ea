import { codec } from "../../core/codec";
import { MAX_CODE } from "../../core/game";
import { spareRng } from "../../core/rng";
import { applyPalette, Preference, preferences } from "../../ui/preferences";
import { archive } from "./archive";
import { checkInitials, INITIALS } from "./scores";
import { Tag } from "./tags";

/** The highest value of each `Preference`. */
const LIMITS = memory.data<u8>([1, 1, 1, 3, 2, 1]);

// After the preferences, the section holds:
const TAUGHT: i32 = Preference.Count;
const LAST_INITIALS: i32 = TAUGHT + 1;
const SEED: i32 = LAST_INITIALS + INITIALS;
const LENGTH: i32 = SEED + 4;

function field(offset: i32): usize {
  return archive.payload(Tag.Settings) + offset;
}

export function choicesOf(preference: Preference): i32 {
  return load<u8>(LIMITS + preference) + 1;
}

export function checkSettings(): void {
  for (let index = 0; index < Preference.Count; index++) codec.u8(0, choicesOf(index) - 1);
  codec.u8(0, 1);
  checkInitials();
  codec.u32(0, u32.MAX_VALUE);
}

export function loadSettings(): void {
  memory.copy(preferences.address, field(0), Preference.Count);
  applyPalette();
}

/** Puts the settings in the archive, for its next write. */
export function storeSettings(): void {
  memory.copy(field(0), preferences.address, Preference.Count);
  archive.seal(Tag.Settings, LENGTH);
}

/** True the first time it is ever asked. */
export function claimFirstGame(): bool {
  const first = load<u8>(field(TAUGHT)) == 0;
  store<u8>(field(TAUGHT), 1);
  storeSettings();
  return first;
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
