import type { Journal } from "../journal/journal.ts";
import type { Choice } from "../sheets/sheet.tsx";
import type { Side } from "../side/side.ts";
import type { Watcher } from "../side/watcher.ts";

/** What the sheets about games work with. */
export interface Desk {
  journal: Journal;
  side: Side;
  watcher: Watcher;
  /** Leads to the day's sheet. */
  today: Choice;
}
