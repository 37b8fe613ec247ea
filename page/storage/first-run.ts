import { Preference, Tag } from "../../build/generated/facts.ts";
import { diskOf, sealed } from "../engine/disk-file.ts";

/** As docs/save-format.md has them. */
const SETTINGS_BYTES = 14;
const HIGH_CONTRAST = 2;

const prefers = (query: string): boolean => matchMedia(query).matches;

/** A disk with the settings that the system asks for. It is absent if those are the cart's own. */
export function diskForFirstRun(): Uint8Array<ArrayBuffer> | undefined {
  const settings = new Uint8Array(SETTINGS_BYTES);
  if (prefers("(prefers-reduced-motion: reduce)")) settings[Preference.ReducedFlashing] = 1;
  if (prefers("(prefers-contrast: more), (forced-colors: active)"))
    settings[Preference.Palette] = HIGH_CONTRAST;
  return settings.some(Boolean) ? diskOf([sealed(Tag.Settings, settings)]) : undefined;
}
