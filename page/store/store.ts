// All that one part of the page tells the others. Whatever reads a value here in a component or an
// effect is brought up to date with it.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Device } from "../engine/wording.ts";
import type { Standing } from "../engine/game.ts";
import type { Observer } from "../engine/observer.ts";
import type { ScreenName } from "../engine/screen.ts";
import type { Sight } from "./sight.ts";
import type { Status } from "./status.ts";

export interface Notice {
  text: string;
  isBad?: boolean;
  /** It is kept from a screen reader, since a clock can bring it on. */
  isQuiet?: boolean;
}

export const store = {
  // From the observer. They are absent before the cart's first frame, and while the observer is off.
  screen: signal<ScreenName | undefined>(undefined),
  /** It is absent in netplay too. */
  status: signal<Status | undefined>(undefined),
  /** The game in play, with any move under way played out; or else the last one. */
  game: signal<Standing | undefined>(undefined),
  /** All that the screen shows. It is brought up to date a few times a second, but not under a sheet. */
  sight: signal<Sight | undefined>(undefined),
  /** When that game was last dealt or moved in, since the cart started. */
  playedAt: signal(0),
  /** The cart's rules, for playing moves back. They stay, once it has run. */
  rules: signal<Pick<Observer, "replay"> | undefined>(undefined),

  /** What the player last used. */
  device: signal<Device>("keyboard"),
  /** The calculator's keys that are down, by the keyboard's names for them. */
  heldKeys: signal<string[]>([]),
  /** The bits of the buttons whose keys, X and Z, type their letters just now. */
  typingButtons: signal(0),

  /** False until the first picture is up. What that doesn't need waits for it. */
  hasPicture: signal(false),
  /** Whether the screen may be out of date, since the game has been played in another tab. */
  isCovered: signal(false),
  /** Whether WASM-4's menu is over the screen, and the row that it has highlighted. */
  menuRow: signal<string | undefined>(undefined),
  /** From the first call to the server, until netplay is left. */
  isOnline: signal(false),
  /** False while the browser refuses to keep the save. */
  isSaving: signal(true),

  sheet: signal<VNode | undefined>(undefined),
  /** Goes up when the key is pressed that has a screen reader read the figures. */
  askedForFigures: signal(0),
  /** A word or two beside the calculator's name. */
  notice: signal<Notice>({ text: "" }),
};
