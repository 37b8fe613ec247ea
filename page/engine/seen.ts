// What the observer last saw of the cart. A component or an effect that reads a value here follows it.

import { effect, signal } from "@preact/signals";
import type { Standing } from "./game.ts";
import type { Observer } from "./observer.ts";
import type { ScreenName } from "./screen.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Status } from "./status.ts";

/** All but `rules` are absent until the observer has seen a frame, and while it is off. */
export const seen = {
  screen: signal<ScreenName | undefined>(undefined),
  /** It is absent in netplay too, where nothing can be typed. */
  status: signal<Status | undefined>(undefined),
  /** The game in play, with any move under way played out; or else the last one. */
  game: signal<Standing | undefined>(undefined),
  /** It is brought up to date a few times a second, but not under a sheet. */
  snapshot: signal<Snapshot | undefined>(undefined),
  /** The cart's own code, for playing moves back and reading disks. It stays, once it has run. */
  rules: signal<Observer | undefined>(undefined),
};

/** For what may be asked before the cart's second frame. */
export function whenRulesAreReady(): Promise<Observer> {
  return new Promise((resolve) =>
    effect(function (this: { dispose(): void }) {
      if (!seen.rules.value) return;
      resolve(seen.rules.value);
      this.dispose();
    }),
  );
}
