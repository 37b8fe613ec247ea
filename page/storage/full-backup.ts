// Everything that the page keeps, as one text. The format is in docs/page-formats.md.

import * as v from "valibot";
import { CHALLENGE } from "../games/challenge.ts";
import { ENTRY } from "../games/entry.ts";
import { FRIEND, ME, MOST_FRIENDS } from "../games/friends.ts";
import { UNDER_WAY } from "./under-way.ts";

const FORMAT = "swapper-backup";
const VERSION = 4;
export const MOST_BYTES = 100_000_000;
export const MOST_MEGABYTES = `${MOST_BYTES / 1_000_000} MB`;

const CONTENTS = v.object({
  /** In base 64. */
  disk: v.pipe(v.string(), v.base64()),
  journal: v.array(ENTRY),
  /** Version 1 has none. */
  challenges: v.optional(v.array(CHALLENGE), []),
  /** Versions 1 to 3 have neither. */
  friends: v.optional(v.pipe(v.array(FRIEND), v.maxLength(MOST_FRIENDS)), []),
  me: v.optional(ME),
  ownGames: v.array(UNDER_WAY),
  sideGames: v.array(UNDER_WAY),
});

export type FullBackup = v.InferOutput<typeof CONTENTS>;

/** With every name in it changed. */
function withNames<T extends { friends?: unknown; me?: unknown }>(
  backup: T,
  change: (name: string) => string,
): T {
  const { friends, me } = backup;
  const changed = JSON.parse(JSON.stringify({ friends, me }), (key, value: unknown) =>
    key === "name" && typeof value === "string" ? change(value) : value,
  ) as T;
  return { ...backup, ...changed };
}

/** As in a web address. So are the marks that mail and chats take for quotes and emphasis. */
function escaped(name: string): string {
  return encodeURIComponent(name).replace(
    /['*_~]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
}

export function toText(backup: FullBackup): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...withNames(backup, escaped) });
}

/** A backup that is too big loses its oldest games until it fits: those that were received, before the player's own. */
export function toFittingText(
  backup: FullBackup,
  mostBytes = MOST_BYTES,
): { text: string; leftOut: number } {
  const text = toText(backup);
  let excess = text.length - mostBytes;
  if (excess <= 0) return { text, leftOut: 0 };
  const isKept = (game: object): boolean => {
    if (excess <= 0) return true;
    excess -= JSON.stringify(game).length;
    return false;
  };
  const [challenges, journal] = [backup.challenges.filter(isKept), backup.journal.filter(isKept)];
  return {
    text: toText({ ...backup, challenges, journal }),
    leftOut: backup.challenges.length + backup.journal.length - challenges.length - journal.length,
  };
}

/**
 * No text in a backup holds a space, a letter beyond ASCII or a ">", since names are escaped. So whatever an editor or a mail program
 * has added, from a byte order mark to line breaks and quoting, can be left out.
 */
function bare(text: string): string {
  const plain = text.replace(/[“”„]/g, '"').replace(/[^!-=?-~]/g, "");
  return plain.slice(Math.max(0, plain.indexOf("{")), plain.lastIndexOf("}") + 1 || undefined);
}

/** Whether it is meant as one, though it may be broken. */
export function isFullBackup(text: string): boolean {
  return bare(text).includes(FORMAT);
}

/** Or what is wrong with it. */
export function fromText(text: string): FullBackup | string {
  if (!isFullBackup(text)) return text.trim() ? "It is not a Swapper backup." : "It is empty.";
  let parsed: Partial<Record<"format" | "version" | "friends" | "me", unknown>>;
  try {
    parsed = withNames(JSON.parse(bare(text)) as typeof parsed, decodeURIComponent);
  } catch {
    return "It has been cut short or altered, and is no longer JSON.";
  }
  if (parsed.format !== FORMAT) return "It is not a Swapper backup.";
  if (Number(parsed.version) > VERSION) return "It was made by a newer version of Swapper.";
  if (![1, 2, 3, VERSION].includes(parsed.version as number))
    return "It is damaged: its version can't be read.";
  const { success, output, issues } = v.safeParse(CONTENTS, parsed, { abortEarly: true });
  return success ? output : `It is damaged, at ${v.getDotPath(issues[0])}.`;
}
