// The journal in IndexedDB. The format is in docs/page-formats.md.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { categoryOf, type Entry, idOf } from "../games/entry.ts";
import { clock } from "../host/clock.ts";
import { addTo, noTotals, type Totals } from "./totals.ts";

const NAME = "swapper-journal";
const VERSION = 1;
const ALL = "all";
/** WebKit gives no answer at all while a page that it has frozen for Back is opening the database. */
const PATIENCE_MS = 3000;

export interface Row {
  id: string;
  kind: [category: string, at: number];
  at: number;
  day?: string;
  entry: Entry;
}

export type Index = Exclude<keyof Row, "entry">;

interface Schema extends DBSchema {
  games: { key: string; value: Row; indexes: Record<Index, IDBValidKey> };
  totals: { key: string; value: Totals };
}

export function rowOf(entry: Entry): Row {
  const { at, day } = entry;
  return { id: idOf(entry), kind: [categoryOf(entry).name, at], at, day, entry };
}

/** Each of its methods rejects if the browser won't open it, or won't write. */
export class Database {
  private opened?: Promise<IDBPDatabase<Schema>>;

  /** `onLate` is called if it opens after all, when it had been given up. */
  constructor(private readonly onLate: () => void) {}

  /** The last so many in an index's order, the last first. */
  async find(index: Index, range?: IDBKeyRange, most?: number): Promise<Row[]> {
    const games = (await this.open()).transaction("games").store.index(index);
    if (most === undefined) return (await games.getAll(range)).reverse();
    const rows: Row[] = [];
    for await (const { value } of games.iterate(range, "prev"))
      if (rows.push(value) === most) break;
    return rows;
  }

  async totals(): Promise<Totals> {
    return (await (await this.open()).get("totals", ALL)) ?? noTotals();
  }

  /** Adds those that it lacks, all or none, and returns how many they were. */
  async file(entries: Entry[]): Promise<number> {
    const transaction = (await this.open()).transaction(["games", "totals"], "readwrite");
    const games = transaction.objectStore("games");
    const rows = [...new Map(entries.map(rowOf).map((row) => [row.id, row])).values()];
    const add = async (): Promise<number> => {
      const counts = await Promise.all(rows.map(({ id }) => games.count(id)));
      const lacking = rows.filter((_, at) => counts[at] === 0);
      const totals = (await transaction.objectStore("totals").get(ALL)) ?? noTotals();
      for (const { entry } of lacking) addTo(totals, entry);
      await Promise.all([
        transaction.objectStore("totals").put(totals, ALL),
        ...lacking.map((row) => games.add(row)),
      ]);
      return lacking.length;
    };
    return (await Promise.all([add(), transaction.done]))[0];
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    return (this.opened ??= this.inTime(this.connect()));
  }

  private inTime(opening: Promise<IDBPDatabase<Schema>>): Promise<IDBPDatabase<Schema>> {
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

  private connect(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.opened = undefined);
    const opened = openDB<Schema>(NAME, VERSION, {
      upgrade(database) {
        const games = database.createObjectStore("games", { keyPath: "id" });
        for (const index of ["id", "kind", "at", "day"] as const) games.createIndex(index, index);
        database.createObjectStore("totals");
      },
      // Another tab has a later release, or the browser is clearing its storage.
      blocking: () => void this.opened?.then((database) => (forget(), database.close())),
      terminated: forget,
    });
    opened.catch(forget);
    return opened;
  }
}
