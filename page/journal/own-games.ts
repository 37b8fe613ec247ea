import type { Companion } from "../running/frames.ts";
import type { Saves } from "../saves/saves.ts";
import type { Journal } from "./journal.ts";
import { Recorder } from "./recorder.ts";
import { ownGames } from "./under-way.ts";

/** Puts the games on the player's own disk in the journal. */
export function recordOwnGames(saves: Saves, journal: Journal): Companion {
  const recorder = new Recorder(ownGames, (entry) => journal.add(entry));
  return { afterFrame: (events, rules) => saves.borrower ?? recorder.hear(events, rules) };
}
