import { keysFrom, read, write } from "./local.ts";

/** Named values in local storage, which is written at once. What it refuses is kept until the page closes. */
export class StoredValues<T> {
  private readonly refused = new Map<string, T | undefined>();

  constructor(readonly prefix: string) {}

  get(name: string): T | undefined {
    if (this.refused.has(name)) return this.refused.get(name);
    try {
      return (JSON.parse(read(this.prefix + name) ?? "null") as T | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** With no value, it takes one off. Returns false if storage refuses. */
  set(name: string, value?: T): boolean {
    const isKept = write(this.prefix + name, value === undefined ? null : JSON.stringify(value));
    if (isKept) this.refused.delete(name);
    else this.refused.set(name, value);
    return isKept;
  }

  all(): T[] {
    return this.names().flatMap((name) => this.get(name) ?? []);
  }

  clear(): void {
    for (const name of this.names()) this.set(name);
  }

  private names(): string[] {
    const stored = keysFrom(this.prefix).map((key) => key.slice(this.prefix.length));
    return [...new Set([...stored, ...this.refused.keys()])];
  }
}
