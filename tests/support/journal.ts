// The page's database, on an IndexedDB in memory.

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { Database } from "../../page/storage/database.ts";

/** Each has a browser of its own. `prepare` can put something there first. */
export async function newDatabase(prepare) {
  globalThis.indexedDB = new IDBFactory();
  await prepare?.();
  const database = new Database(() => undefined);
  await database.totals();
  return database;
}
