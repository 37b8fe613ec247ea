import { signal } from "@preact/signals";
import type { Deal } from "../engine/game.ts";
import type { Day } from "../games/days.ts";
import { dealText } from "../games/deals.ts";
import { type Category, type Entry, idOf, resultAmong } from "../games/entry.ts";
import { clock } from "../host/clock.ts";
import { Database, type Index, rowOf } from "./database.ts";
import { StoredValues } from "./stored-values.ts";
import { addTo, noTotals, type Totals } from "./totals.ts";

/**
 * Every finished game. IndexedDB takes a moment to write, in which the page may be closed, so a game goes into
 * local storage first, and stays there until it is filed. Lists have the latest first.
 */
export class Journal {
  /** Goes up whenever the journal has changed. */
  readonly revision = signal(0);
  /** False while the browser won't open it. */
  readonly isOpen = signal(true);
  private readonly database = new Database(() => this.refresh());
  private readonly unfiled = new StoredValues<Entry>("swapper-unfiled-");
  private filing: Promise<void>;

  constructor() {
    this.filing = this.file();
    addEventListener(
      "storage",
      ({ key }) => key?.startsWith(this.unfiled.prefix) && this.revision.value++,
    );
  }

  add(entry: Entry): void {
    this.unfiled.set(idOf(entry), entry);
    this.refresh();
  }

  /** Adds those of another journal that this one lacks, and returns how many. Rejects if it can't keep them. */
  async merge(entries: Entry[]): Promise<number> {
    const added = entries.length > 0 ? await this.database.file(entries) : 0;
    this.revision.value++;
    return added;
  }

  all(): Promise<Entry[]> {
    return this.find("at");
  }

  /** Leaves out any that a wrong clock has put in the future. */
  async last(): Promise<Entry | undefined> {
    return (await this.find("at", IDBKeyRange.upperBound(clock.date()), 1))[0];
  }

  ofCategory({ name }: Category, most: number): Promise<Entry[]> {
    return this.find("kind", IDBKeyRange.bound([name, 0], [name, Infinity]), most);
  }

  ofDays(first: Day, last: Day): Promise<Entry[]> {
    return this.find("day", IDBKeyRange.bound(first, last));
  }

  ofDeal(deal: Deal): Promise<Entry[]> {
    return this.find("id", rangeOfDeal(deal));
  }

  async totals(): Promise<Totals> {
    const totals = (await this.ask(() => this.database.totals())) ?? noTotals();
    for (const entry of this.unfiled.all()) addTo(totals, entry);
    return totals;
  }

  private refresh(): void {
    this.filing = this.filing.then(() => this.file());
    this.revision.value++;
  }

  private async find(index: Index, range?: IDBKeyRange, most?: number): Promise<Entry[]> {
    const filed = (await this.ask(() => this.database.find(index, range, most))) ?? [];
    const unfiled = this.unfiled
      .all()
      .map(rowOf)
      .filter((row) => !range || (row[index] && range.includes(row[index])));
    const rows = new Map([...unfiled, ...filed].map(({ id, entry }) => [id, entry]));
    return [...rows.values()].sort((a, b) => b.at - a.at).slice(0, most);
  }

  private async ask<T>(question: () => Promise<T>): Promise<T | undefined> {
    await this.filing;
    const answer = await question().catch(() => undefined);
    this.isOpen.value = answer !== undefined;
    return answer;
  }

  /** A day's game that has a result already is practice, whatever the clock says. */
  private async file(): Promise<void> {
    try {
      for (const entry of this.unfiled.all().sort((a, b) => a.at - b.at)) {
        const rows = entry.day ? await this.database.find("id", rangeOfDeal(entry)) : [];
        const isPractice =
          resultAmong(
            rows.map((row) => row.entry),
            entry,
          ) !== undefined;
        await this.database.file([isPractice ? { ...entry, isPractice } : entry]);
        this.unfiled.set(idOf(entry));
      }
    } catch {
      // They stay in local storage, for the next try.
    }
  }
}

function rangeOfDeal(deal: Deal): IDBKeyRange {
  return IDBKeyRange.bound(`${dealText(deal)}@`, `${dealText(deal)}@~`);
}
