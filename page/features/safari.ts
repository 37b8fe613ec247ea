import { hasTouch } from "../storage/switches.ts";

const isSafari =
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

/** On the home screen of this iPhone or iPad. */
export const mayHaveAnApp = isSafari && hasTouch;

/** Every browser on an iPhone has Safari's limit. An app on the home screen doesn't. */
export const SAFARI_ADVICE: string[] = isSafari
  ? [
      "Safari erases a site's saves after seven days without a visit. Add the game to your home screen to escape that, and restore a backup there: it has saves of its own.",
    ]
  : [];
