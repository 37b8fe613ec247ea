// What every feature works with. No feature imports another: `main.tsx` joins them through `show`.

import type { VNode } from "preact";
import type { Deal } from "../engine/game.ts";
import type { Challenge } from "../games/challenge.ts";
import type { Day } from "../games/days.ts";
import type { Entry } from "../games/entry.ts";
import type { Link } from "../games/links.ts";
import type { Playback } from "../games/playback.ts";
import type { Running } from "../session/run.ts";
import type { Choice } from "../ui/sheet.tsx";
import type { ShownDay } from "./shown-day.ts";

export interface App extends Running {
  shown: ShownDay;
  /** The sheets that one feature opens for another. */
  show: {
    /** The one that is `shown`. */
    day(): void;
    backup(): void;
    downloadedBackup(): void;
    statistics(back: Choice): void;
    invitation(deal: Deal): void;
    /** Its verdict, or else its invitation. */
    challenge(challenge: Challenge): void;
    /** Takes in what they hold, and shows what came of it. `hash` is that of one that was opened. */
    links(links: Link[], hash?: string): void;
    /** Asks for links to be pasted. */
    pasteField(): void;
    result(options: ResultOptions): void;
    watch(options: ReplayOptions): void;
    review(options: ReplayOptions): void;
    tables(options: TablesOptions): void;
    friends(back?: Choice): void;
  };
}

export interface ResultOptions {
  entry: Entry;
  /** A game to set it against, if not the nearest ahead. */
  rival?: Challenge;
  /** What there is to say of the link that led here. */
  aside?: VNode;
  /** Without it, the result leads on through the day. */
  back?: Choice;
  /** Whether the game has only just ended. */
  isSudden?: boolean;
}

export interface ReplayOptions {
  playback: Playback;
  whose: "Your" | "Their";
  back: Choice;
}

export interface TablesOptions {
  day: Day;
  /** The mark of the friend whose link led here, and what there is to say of that. */
  friend?: string;
  aside?: VNode;
}
