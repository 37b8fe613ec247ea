// The connection to the journal in IndexedDB.

import { type IDBPDatabase, openDB } from "idb";
import type { Challenge } from "../games/challenge.ts";
import type { Entry } from "../games/entry.ts";
import { clock } from "../host/clock.ts";
import {
  ALL,
  fileChallenges,
  fileEntries,
  type GameIndex,
  type GameRow,
  type Schema,
  STORES,
  type Transaction,
  upgrade,
} from "./filing.ts";
import { noTotals, type Totals } from "./totals.ts";

const NAME = "swapper-journal";
const VERSION = 4;
/** WebKit gives no answer at all while a page that it has frozen for Back is opening the database. */
const PATIENCE_MS = 3000;

type Connection = IDBPDatabase<Schema>;

/** Each of its methods rejects if the browser won't open it, or won't write. A write is all or nothing. */
export class Database {
  private opened?: Promise<Connection>;

  /** `onLate` is called if it opens after all, when it had been given up. */
  constructor(private readonly onLate: () => void) {}

  /** The last so many in an index's order, the last first. */
  find(index: GameIndex, range?: IDBKeyRange, most?: number): Promise<GameRow[]> {
    return this.use(async (connection) => {
      const games = connection.transaction("games").store.index(index);
      if (most === undefined) return (await games.getAll(range)).reverse();
      const rows: GameRow[] = [];
      for await (const { value } of games.iterate(range, "prev"))
        if (rows.push(value) === most) break;
      return rows;
    });
  }

  async totals(): Promise<Totals> {
    return (await this.use((connection) => connection.get("totals", ALL))) ?? noTotals();
  }

  /** Those whose ids are in a range, those that wait, or all. */
  async challenges(which?: IDBKeyRange | "waiting"): Promise<Challenge[]> {
    const rows = await this.use((connection) =>
      which === "waiting"
        ? connection.getAllFromIndex("challenges", "waitingSince")
        : connection.getAll("challenges", which),
    );
    return rows.map(({ challenge }) => challenge);
  }

  /** These two return how many were new. */
  fileEntries(entries: Entry[]): Promise<number> {
    return this.write((transaction) => fileEntries(transaction, entries));
  }

  fileChallenges(challenges: Challenge[]): Promise<number> {
    return this.write((transaction) => fileChallenges(transaction, challenges));
  }

  async eraseGamesOf(friend: string): Promise<void> {
    await this.write(async (transaction) => {
      const store = transaction.objectStore("challenges");
      const ids = await store.index("friend").getAllKeys(friend);
      await Promise.all(ids.map((id) => store.delete(id)));
    });
  }

  async erase(): Promise<void> {
    await this.write((transaction) =>
      Promise.all(STORES.map((name) => transaction.objectStore(name).clear())),
    );
  }

  private write<T>(change: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.use(async (connection) => {
      const transaction = connection.transaction(STORES, "readwrite");
      return (await Promise.all([change(transaction), transaction.done]))[0];
    });
  }

  /** A browser can close a connection with no event, so what fails is tried once more on a new one. */
  private async use<T>(act: (connection: Connection) => Promise<T>): Promise<T> {
    const opened = this.open();
    const connection = await opened;
    try {
      return await act(connection);
    } catch {
      if (this.opened === opened) this.opened = undefined;
      connection.close();
      return act(await this.open());
    }
  }

  private open(): Promise<Connection> {
    return (this.opened ??= this.inTime(this.connect()));
  }

  private inTime(opening: Promise<Connection>): Promise<Connection> {
    return new Promise((resolve, reject) => {
      const cancel = clock.after(PATIENCE_MS, () => {
        reject(new Error("the journal did not open in time"));
        opening.then(
          () => ((this.opened = opening), this.onLate()),
          () => undefined,
        );
      });
      opening.then(resolve, reject).finally(cancel);
    });
  }

  private async connect(): Promise<Connection> {
    const forget = (): void => (this.opened = undefined);
    const opened = openDB<Schema>(NAME, VERSION, {
      // If it fails, the opening does too, and the database stays as it was.
      upgrade: (_, fromVersion, __, transaction) =>
        void Promise.all([upgrade(transaction, fromVersion), transaction.done]).catch(
          () => transaction.error ?? transaction.abort(),
        ),
      // Another tab has a later release, or the browser is clearing its storage.
      blocking: () => void opened.then((connection) => (forget(), connection.close())),
      terminated: forget,
    });
    opened.catch(forget);
    return opened;
  }
}
