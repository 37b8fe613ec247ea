// The journal's stores in IndexedDB, and how games go into them. The format is in docs/page-formats.md.

import { type DBSchema, type IDBPTransaction, unwrap } from "idb";
import type { Deal } from "../engine/game.ts";
import { type Challenge, challengeId, combined, rivalOf } from "../games/challenge.ts";
import { dealsOn } from "../games/daily.ts";
import { CALENDAR_START } from "../games/dated.ts";
import { dealText } from "../games/deals.ts";
import { categoryOf, contestOf, type Entry, idOf, withPractice } from "../games/entry.ts";
import { kindOf } from "../games/kinds/table.ts";
import { addTo, noTotals, type Totals } from "./totals.ts";

export const STORES = ["games", "totals", "challenges"] as const;
/** The key of the one record in `totals`. */
export const ALL = "all";

export interface GameRow {
  id: string;
  /** Practice is listed apart. */
  kind: [list: string, at: number];
  at: number;
  day?: string;
  /** Whether another try in this journal came first. The entry stays as it was written. */
  isPractice?: boolean;
  entry: Entry;
}

export interface ChallengeRow {
  id: string;
  waitingSince?: number;
  challenge: Challenge;
}

export type GameIndex = "id" | "kind" | "at" | "day";

export interface Schema extends DBSchema {
  games: { key: string; value: GameRow; indexes: Record<GameIndex, IDBValidKey> };
  totals: { key: string; value: Totals };
  challenges: {
    key: string;
    value: ChallengeRow;
    indexes: { waitingSince: number; friend: string };
  };
}

export type Transaction = IDBPTransaction<
  Schema,
  ArrayLike<(typeof STORES)[number]>,
  "readwrite" | "versionchange"
>;

export function listOf(category: string, isPractice?: boolean): string {
  return isPractice ? `${category} practice` : category;
}

/** All the tries of a game must be among the entries. */
export function rowsOf(entries: Entry[]): GameRow[] {
  return withPractice(entries).map(({ at, day, isPractice }, index) => {
    const entry = entries[index];
    const list = listOf(categoryOf(entry).name, isPractice);
    return { id: idOf(entry), kind: [list, at], at, day, ...(isPractice && { isPractice }), entry };
  });
}

/** As it counts in this journal. */
export function entryOf({ entry, isPractice }: GameRow): Entry {
  return isPractice ? { ...entry, isPractice } : entry;
}

const dealPartOf = (id: string): string => id.slice(0, id.indexOf("@") + 1);

/** It takes in every id that starts with the same deal as one of these, or with one between them. */
function rangeOver(ids: string[]): IDBKeyRange {
  const deals = ids.map(dealPartOf).sort();
  return IDBKeyRange.bound(deals[0], `${deals.at(-1)}~`);
}

export function rangeOfDeal(deal: Deal): IDBKeyRange {
  return rangeOver([`${dealText(deal)}@`]);
}

/** The starts of the ids that other tries of its game can have. */
function triesOf(entry: Entry): string[] {
  const { daily } = kindOf(entry);
  const others = daily && entry.day && entry.day >= CALENDAR_START ? dealsOn(daily, entry.day) : [];
  return [entry, ...others].map((deal) => `${dealText(deal)}@`);
}

/** Writes only those that it lacks, and returns how many they were. */
export async function fileEntries(transaction: Transaction, entries: Entry[]): Promise<number> {
  const games = transaction.objectStore("games");
  const lacking = new Map(entries.map((entry) => [idOf(entry), entry]));
  const known =
    entries.length > 0 ? await games.getAllKeys(rangeOver(entries.flatMap(triesOf))) : [];
  for (const id of known) lacking.delete(id);
  if (lacking.size === 0) return 0;

  // A try from another device may have been begun before the one that was the result.
  const deals = new Set([...lacking.values()].flatMap(triesOf));
  const contests = new Set([...lacking.values()].map(contestOf));
  const others = known.filter((id) => deals.has(dealPartOf(id)));
  const rows = (await Promise.all(others.map((id) => games.get(id)))) as GameRow[];
  const otherTries = rows.filter(({ entry }) => contests.has(contestOf(entry)));
  const totals = (await transaction.objectStore("totals").get(ALL)) ?? noTotals();
  for (const row of otherTries) addTo(totals, entryOf(row), -1);
  await refile(transaction, totals, otherTries, [...lacking.values()]);
  return lacking.size;
}

/** Counts both the rows and the new entries into the totals, and writes whatever has changed. */
async function refile(
  transaction: Transaction,
  totals: Totals,
  filed: GameRow[],
  added: Entry[],
): Promise<void> {
  const entries = [...filed.map(({ entry }) => entry), ...added];
  const rows = rowsOf(entries);
  const games: IDBObjectStore = unwrap(transaction.objectStore("games"));
  // With no promise for each, which a long restore would feel. One that fails aborts the transaction.
  for (const row of rows.filter(({ kind }, at) => kind[0] !== filed[at]?.kind[0])) games.put(row);
  // The browser is writing those meanwhile.
  for (const row of rows) addTo(totals, entryOf(row));
  const rivals = entries.flatMap((entry) => rivalOf(entry, entry.at, false));
  await Promise.all([
    transaction.objectStore("totals").put(totals, ALL),
    fileChallenges(transaction, rivals),
  ]);
}

/** Returns how many were new. */
export async function fileChallenges(transaction: Transaction, sent: Challenge[]): Promise<number> {
  const store = transaction.objectStore("challenges");
  const rows = sent.length > 0 ? await store.getAll(rangeOver(sent.map(challengeId))) : [];
  const known = new Map(rows.map(({ id, challenge }) => [id, challenge]));
  const writes = sent.flatMap((each) => {
    const id = challengeId(each);
    const challenge = combined(each, known.get(id) ?? each);
    if (JSON.stringify(challenge) === JSON.stringify(known.get(id))) return [];
    known.set(id, challenge);
    return store.put({ id, challenge, ...(challenge.isWaiting && { waitingSince: challenge.at }) });
  });
  await Promise.all(writes);
  return known.size - rows.length;
}

/** Version 1 counted practice like any game, and kept a rival only with an entry. Version 2 counted no stars, and 3 had no friends. */
export async function upgrade(transaction: Transaction, fromVersion: number): Promise<void> {
  const { db } = transaction;
  if (fromVersion === 0) {
    const games = db.createObjectStore("games", { keyPath: "id" });
    for (const index of ["id", "kind", "at", "day"] as const) games.createIndex(index, index);
    db.createObjectStore("totals");
  }
  if (fromVersion < 2)
    db.createObjectStore("challenges", { keyPath: "id" }).createIndex(
      "waitingSince",
      "waitingSince",
    );
  unwrap(transaction.objectStore("challenges")).createIndex("friend", "challenge.friend");
  if (fromVersion < 3)
    await refile(transaction, noTotals(), await transaction.objectStore("games").getAll(), []);
}
