import type { Side } from "../session/side.ts";
import type { Watcher } from "../session/watcher.ts";
import type { Journal } from "../storage/journal.ts";
import type { Choice } from "../ui/sheet.tsx";

/** What the sheets about games work with. */
export interface Desk {
  journal: Journal;
  side: Side;
  watcher: Watcher;
  /** Leads to the day's sheet. */
  today: Choice;
}
