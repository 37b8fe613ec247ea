import type { Journal } from "../storage/journal.ts";
import { Recorder } from "../storage/recorder.ts";
import type { Saves } from "../storage/saves.ts";
import { ownGames } from "../storage/under-way.ts";
import type { Companion } from "./frames.ts";

/** Puts the games on the player's own disk in the journal. */
export function recordOwnGames(saves: Saves, journal: Journal): Companion {
  const recorder = new Recorder(ownGames, (entry) => journal.add(entry));
  return { afterFrame: (events, rules) => saves.borrower ?? recorder.hear(events, rules) };
}
