import { type Challenge, challengeId, combined, rivalOf } from "../games/challenge.ts";
import { dealText, isDealt } from "../games/deals.ts";
import { contestOf, type Entry, idOf } from "../games/entry.ts";
import { clock } from "../host/clock.ts";
import type { Database } from "./database.ts";
import { rangeOfDeal } from "./filing.ts";
import { StoredValues } from "./stored-values.ts";
import { openSideGame, sideGames } from "./under-way.ts";

/**
 * IndexedDB takes a moment to write, in which the page may be closed. So an entry or a challenge goes into local
 * storage first, and stays there until the database has it.
 */
export class Unfiled {
  readonly entries = new StoredValues<Entry>("swapper-unfiled-");
  readonly challenges = new StoredValues<Challenge>("swapper-challenge-");

  /** Whether it is one of local storage's keys for these. */
  owns(key: string): boolean {
    return [this.entries, this.challenges].some(({ prefix }) => key.startsWith(prefix));
  }

  addEntry(entry: Entry): void {
    this.entries.set(idOf(entry), entry);
  }

  /** Returns false if storage refuses. */
  addChallenge(challenge: Challenge): boolean {
    const id = challengeId(challenge);
    return this.challenges.set(id, combined(challenge, this.challenges.get(id) ?? challenge));
  }

  dropGamesOf(friend: string): void {
    for (const challenge of this.challenges.all())
      if (challenge.friend === friend) this.challenges.set(challengeId(challenge));
  }

  clear(): void {
    this.entries.clear();
    this.challenges.clear();
  }

  async fileInto(database: Database): Promise<void> {
    this.takeUpRivals();
    try {
      const challenges = this.challenges.all();
      if (challenges.length > 0) await database.fileChallenges(challenges);
      for (const challenge of challenges) {
        // More may have become known of it meanwhile.
        const id = challengeId(challenge);
        if (JSON.stringify(this.challenges.get(id)) === JSON.stringify(challenge))
          this.challenges.set(id);
      }
      for (const entry of this.entries.all().sort((a, b) => a.at - b.at)) {
        const tries = await (entry.day
          ? database.find("day", IDBKeyRange.only(entry.day))
          : database.find("id", rangeOfDeal(entry)));
        // A game that has a result already is practice, whatever the clock says.
        const isPractice = tries.some(
          (row) => contestOf(row.entry) === contestOf(entry) && !row.isPractice,
        );
        // One that is no game would spoil every backup.
        if (isDealt(entry))
          await database.fileEntries([isPractice ? { ...entry, isPractice } : entry]);
        this.entries.set(idOf(entry));
      }
    } catch {
      // They stay in local storage, for the next try.
    }
  }

  /** Version 1 kept a waiting challenge as a side game that has a rival and is not begun. */
  private takeUpRivals(): void {
    const open = openSideGame.get();
    for (const game of sideGames.all()) {
      const [rival] = rivalOf(game, clock.date(), true);
      const isWaiting = rival && !game.begunAt && !(open && dealText(open) === dealText(game));
      if (isWaiting && this.addChallenge(rival)) sideGames.drop(game);
    }
  }
}
