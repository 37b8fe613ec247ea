// The end of a link that holds a whole game. The format is in docs/page-formats.md.

import { LADDER, Tag } from "../../build/generated/facts.ts";
import { crc16 } from "../engine/disk-file.ts";
import type { Deal } from "../engine/game.ts";
import { nameOf } from "./deals.ts";
import { isDealt } from "./entry.ts";
import { fromDigits, toDigits } from "./moves-text.ts";
import { decoded, tidied } from "./pasted-text.ts";

const VERSION = 1;
export const LONGEST_LINK = 4000;
const COUNT_DIGITS = 2;
const CHECK_DIGITS = 3;
/** A name, a number, perhaps a deal, and then a version, unless the link ends before it. */
const HEAD = /^#([a-z]+)-(\d+)(?:-d(\d+))?(?:(-v\d+|-[dv]$)-?|(?![\p{L}\p{N}]|[-.,_ ]\d))/iu;

/** With neither `moves` nor a `fault`, it is a plain deal. */
export interface Challenge {
  /** Absent if it can't be read. */
  start?: Deal;
  moves?: string;
  fault?: string;
}

function checkOf(start: Deal, body: string): string {
  return toDigits(crc16(new TextEncoder().encode(nameOf(start) + body)), CHECK_DIGITS);
}

export function challengeHash(start: Deal, moves: string): string {
  const body = toDigits(moves.length / 2, COUNT_DIGITS) + moves;
  return `#${nameOf(start)}-v${VERSION}-${body}${checkOf(start, body)}`;
}

function startNamed(name: string, number: number, deal?: number): Deal | undefined {
  const starts = new Map<string, Deal | undefined>([
    ["blitz", { tag: Tag.Blitz, level: 0, deal: number, variant: 0 }],
    ["ladder", { tag: Tag.Marathon, level: 0, deal: number, variant: LADDER }],
    ["puzzles", { tag: Tag.Puzzles, level: number, deal: 0, variant: 0 }],
    ["quest", deal === undefined ? undefined : { tag: Tag.Quest, level: number, deal, variant: 0 }],
  ]);
  const start = starts.get(name);
  return start && isDealt(start) ? start : undefined;
}

/**
 * Absent for a link that the cart opens by itself, or that names no game. Its length is written in it, so
 * what a mail or a chat has put into it or after it is left out.
 */
export function parseChallenge(hash: string): Challenge | undefined {
  const text = tidied(decoded(hash.slice(0, 2 * LONGEST_LINK))).replace(/\p{Pd}/gu, "-");
  const [head, name, number, deal, version] = HEAD.exec(text) ?? [];
  if (!head || !(version || deal || /^ladder$/i.test(name))) return undefined;
  const start = startNamed(name.toLowerCase(), Number(number), deal ? Number(deal) : undefined);
  const refusal = (fault: string): Challenge => ({ start, fault });
  const digits = text.slice(head.length).replace(/[^\da-z]/gi, "");
  const end = COUNT_DIGITS + 2 * fromDigits(digits.slice(0, COUNT_DIGITS));
  const cutShort = refusal("It has been cut short. Ask for the whole link again.");
  if (hash.length > LONGEST_LINK)
    return refusal(`It is too long: a link has at most 4,000 characters.`);
  if (Number(version?.slice(2)) > VERSION)
    return refusal("It was made by a newer version of Swapper than this page.");
  if (version && !digits) return cutShort;
  if (!start) return refusal("It names no game that Swapper has.");
  if (!version) return { start };
  if (digits.length < end + CHECK_DIGITS) return cutShort;
  const isWhole =
    version.toLowerCase() === `-v${VERSION}` &&
    digits.startsWith(checkOf(start, digits.slice(0, end)), end);
  return isWhole
    ? { start, moves: digits.slice(COUNT_DIGITS, end) }
    : refusal("It has been altered since it was made.");
}

/** In a pasted text, which may be a whole shared line, or only the end of its link. */
export function challengeIn(pasted: string): Challenge | undefined {
  const starts = [...pasted.matchAll(/(?:#|%23|^\s*)(?=[a-z]+\p{Pd}\d)/giu)];
  const hashes = starts
    .slice(0, 10)
    .map((match) => `#${pasted.slice(match.index + match[0].length)}`);
  return hashes.map(parseChallenge).find((challenge) => challenge !== undefined);
}
