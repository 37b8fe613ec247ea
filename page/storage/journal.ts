import { signal } from "@preact/signals";
import type { Deal } from "../engine/game.ts";
import { type Challenge, challengeId, combined } from "../games/challenge.ts";
import type { Day } from "../games/days.ts";
import { type Category, type Entry, idOf } from "../games/entry.ts";
import { type Friend, marksOf, type Me } from "../games/friends.ts";
import { type Cancel, clock } from "../host/clock.ts";
import { Database } from "./database.ts";
import { entryOf, type GameIndex, type GameRow, listOf, rangeOfDeal, rowsOf } from "./filing.ts";
import { Friends } from "./friends.ts";
import { addTo, noTotals, type Totals } from "./totals.ts";
import { Unfiled } from "./unfiled.ts";

/** So many are written at a time, between which a restore can show its progress. */
const BATCH = 2000;
const RETRY_MS = 5000;

export interface JournalContents {
  journal: Entry[];
  challenges: Challenge[];
  friends: Friend[];
  me?: Me;
}

export type Counts = Record<"journal" | "challenges" | "friends", number>;

/** Every finished game, and every challenge received, with who sent it. Lists have the latest first. */
export class Journal {
  /** Goes up whenever the journal may have changed. */
  readonly revision = signal(0);
  /** False while the browser won't open it. Answers then hold only what is still to be filed. */
  readonly isOpen = signal(true);
  readonly friends = new Friends(this.revision);
  private readonly database = new Database(() => this.refresh());
  private readonly unfiled = new Unfiled();
  private filing: Promise<void>;
  private cancelRetry?: Cancel;

  constructor() {
    this.filing = this.unfiled.fileInto(this.database);
    addEventListener("storage", ({ key }) => {
      if (key && (this.unfiled.owns(key) || this.friends.owns(key))) this.refresh();
    });
    // Another tab may have restored or erased it.
    addEventListener("focus", () => this.refresh());
  }

  add(entry: Entry): void {
    this.unfiled.addEntry(entry);
    this.refresh();
  }

  /** New ones, or more that is known of them. */
  receive(challenges: Challenge[]): void {
    for (const challenge of challenges) this.unfiled.addChallenge(challenge);
    this.refresh();
  }

  /** With all their games. Returns false, and removes nothing, if the browser won't open it. */
  async removeFriend(mark: string): Promise<boolean> {
    if (!(await this.ask(() => this.database.eraseGamesOf(mark).then(() => true)))) return false;
    this.unfiled.dropGamesOf(mark);
    this.friends.forget(mark);
    this.revision.value++;
    return true;
  }

  /** Adds what this journal lacks, and returns how many of each. Rejects if it can't keep them. */
  async merge(
    { journal, friends, me, ...others }: JournalContents,
    onProgress: (share: number) => void,
  ): Promise<Counts> {
    const added = { journal: 0, challenges: 0, friends: this.friends.add(friends, me) };
    // Either device may have taken the other's links for a friend's.
    const myMarks = marksOf(this.friends.me);
    for (const mark of myMarks) await this.removeFriend(mark);
    const challenges = others.challenges.filter(({ friend = "" }) => !myMarks.includes(friend));
    let done = 0;
    const advance = (batch: unknown[]): void =>
      onProgress((done += batch.length) / (journal.length + challenges.length));
    await this.filing;
    try {
      for (const batch of batchesOf(challenges, challengeId)) {
        added.challenges += await this.database.fileChallenges(batch);
        advance(batch);
      }
      for (const batch of batchesOf(journal, idOf)) {
        added.journal += await this.database.fileEntries(batch);
        advance(batch);
      }
    } finally {
      this.revision.value++;
    }
    return added;
  }

  /** Returns false, and erases nothing, if the browser won't open it. */
  async erase(): Promise<boolean> {
    if (!(await this.ask(() => this.database.erase().then(() => true)))) return false;
    this.unfiled.clear();
    this.friends.clear();
    this.revision.value++;
    return true;
  }

  /** For a backup: the oldest first, and each as it was written. */
  async contents(): Promise<JournalContents> {
    const [rows, challenges] = await Promise.all([this.rows("at"), this.challenges()]);
    return {
      journal: rows.map(({ entry }) => entry).reverse(),
      challenges: challenges.reverse(),
      friends: this.friends.all(),
      me: this.friends.me,
    };
  }

  /** Leaves out any that a wrong clock has put in the future. */
  async last(): Promise<Entry | undefined> {
    return (await this.find("at", IDBKeyRange.upperBound(clock.date()), 1))[0];
  }

  /** Its first tries, or else its practice. */
  ofCategory({ name }: Category, most: number, isPractice = false): Promise<Entry[]> {
    const list = listOf(name, isPractice);
    return this.find("kind", IDBKeyRange.bound([list, 0], [list, Infinity]), most);
  }

  ofDays(first: Day, last: Day): Promise<Entry[]> {
    return this.find("day", IDBKeyRange.bound(first, last));
  }

  ofDeal(deal: Deal): Promise<Entry[]> {
    return this.find("id", rangeOfDeal(deal));
  }

  challengesOn(deal: Deal): Promise<Challenge[]> {
    return this.challenges(rangeOfDeal(deal));
  }

  allChallenges(): Promise<Challenge[]> {
    return this.challenges();
  }

  async waitingChallenges(): Promise<Challenge[]> {
    return (await this.challenges("waiting")).filter(({ isWaiting }) => isWaiting);
  }

  async totals(): Promise<Totals> {
    const totals = (await this.ask(() => this.database.totals())) ?? noTotals();
    for (const row of rowsOf(this.unfiled.entries.all())) addTo(totals, entryOf(row));
    return totals;
  }

  private refresh(): void {
    this.filing = this.filing.then(() => this.unfiled.fileInto(this.database));
    this.revision.value++;
  }

  private async find(index: GameIndex, range?: IDBKeyRange, most?: number): Promise<Entry[]> {
    return (await this.rows(index, range, most)).map(entryOf);
  }

  private async rows(index: GameIndex, range?: IDBKeyRange, most?: number): Promise<GameRow[]> {
    const filed = (await this.ask(() => this.database.find(index, range, most))) ?? [];
    const unfiled = rowsOf(this.unfiled.entries.all()).filter(
      (row) => !range || (row[index] && range.includes(row[index])),
    );
    const rows = new Map([...unfiled, ...filed].map((row) => [row.id, row]));
    return [...rows.values()].sort((a, b) => b.at - a.at).slice(0, most);
  }

  private async challenges(which?: IDBKeyRange | "waiting"): Promise<Challenge[]> {
    const filed = (await this.ask(() => this.database.challenges(which))) ?? [];
    const all = new Map(filed.map((each) => [challengeId(each), each]));
    for (const each of this.unfiled.challenges.all()) {
      const id = challengeId(each);
      if (typeof which !== "object" || which.includes(id))
        all.set(id, combined(each, all.get(id) ?? each));
    }
    return [...all.values()].sort((a, b) => b.at - a.at);
  }

  private async ask<T>(question: () => Promise<T>): Promise<T | undefined> {
    await this.filing;
    const answer = await question().catch(() => undefined);
    this.isOpen.value = answer !== undefined;
    this.cancelRetry?.();
    if (answer === undefined) this.cancelRetry = clock.after(RETRY_MS, () => this.refresh());
    return answer;
  }
}

/** In the order of their ids, so that each batch lies in one stretch of the database. */
function batchesOf<T>(values: T[], idOfValue: (value: T) => string): T[][] {
  const sorted = values
    .map((value) => ({ value, id: idOfValue(value) }))
    .sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id))
    .map(({ value }) => value);
  const starts = sorted.flatMap((_, at) => (at % BATCH === 0 ? at : []));
  return starts.map((at) => sorted.slice(at, at + BATCH));
}
