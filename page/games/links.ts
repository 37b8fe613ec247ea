// The end of a link: a deal, and in a challenge its moves too. The format is in docs/page-formats.md.

import { MAX_CODE } from "../../build/generated/facts.ts";
import { crc16 } from "../engine/disk-file.ts";
import type { Deal } from "../engine/game.ts";
import { dealNumbered, dealText, isDealt, type ParsedDeal, parseDeal } from "./deals.ts";
import { KINDS } from "./kinds/table.ts";
import { fromDigits, toDigits } from "./move-numbers.ts";
import { decoded, quote, tidied } from "./pasted-text.ts";

const VERSION = 1;
export const LONGEST_LINK = 4000;
/** iMessage breaks a link that has over 301 letters and digits in a row. */
const RUN = /.{1,200}/g;
const COUNT_DIGITS = 2;
export const CHECK_DIGITS = 3;
const [PRACTICE, ANSWER] = [1, 2];
/** It follows a challenge's deal. A link that is cut short may have only the start of it, or of a seed. */
const VERSION_MARK = /^\p{Pd}(?:v(\d+)|[dv]$)/iu;

/** What a challenge may say besides its moves. */
export interface Remarks {
  isPractice?: boolean;
  /** The fingerprint of the game that it is sent back against. */
  answers?: string;
}

export interface Link extends Remarks {
  /** Whether it is for a side game, and not for the player's own cart. */
  isSide: boolean;
  /** Absent if it can't be read. */
  deal?: Deal;
  /** The sender's, in a challenge. */
  moves?: string;
  /** Why it can't be opened. */
  fault?: string;
}

function checkOf(deal: Deal, body: string): string {
  return toDigits(crc16(new TextEncoder().encode(dealText(deal) + body)), CHECK_DIGITS);
}

function countedMoves(moves: string): string {
  return toDigits(moves.length / 2, COUNT_DIGITS) + moves;
}

/** It tells a game from others on its deal. It is its link's check. */
export function fingerprintOf(deal: Deal, moves: string): string {
  return checkOf(deal, countedMoves(moves));
}

export function challengeHash(deal: Deal, moves: string, remarks: Remarks = {}): string {
  const check = fingerprintOf(deal, moves);
  const ending = remarksText(deal, check, remarks);
  const runs = `${countedMoves(moves)}${check}${ending}`.match(RUN) ?? [];
  return `#${dealText(deal)}-v${VERSION}-${runs.join("-")}`;
}

/** They have a check of their own, which tells them from whatever a chat has put after a link. */
function remarksText(deal: Deal, check: string, { isPractice, answers }: Remarks): string {
  const flags = (isPractice ? PRACTICE : 0) | (answers ? ANSWER : 0);
  const text = `${flags}${answers ?? toDigits(0, CHECK_DIGITS)}`;
  return flags ? text + checkOf(deal, check + text) : "";
}

function remarksIn(deal: Deal, check: string, digits: string): Remarks {
  const flags = Number(digits[0]);
  const remarks = {
    ...(flags & PRACTICE && { isPractice: true }),
    ...(flags & ANSWER && { answers: digits.slice(1, 1 + CHECK_DIGITS) }),
  };
  return digits.startsWith(remarksText(deal, check, remarks)) ? remarks : {};
}

/** What a chat or a mail has put into it, or stuck to its end, is left out. */
export function parseLink(hash: string): Link {
  const text = tidied(decoded(hash.slice(1, 2 * LONGEST_LINK)));
  const parsed = parseDeal(text);
  const isSide =
    parsed &&
    (parsed.seed !== undefined || parsed.kind?.isSideOnly || VERSION_MARK.test(parsed.rest));
  return isSide
    ? { isSide, ...sideGameOf(parsed, hash.length) }
    : { isSide: false, ...ownGameOf(parsed, quote(text)) };
}

/** In a pasted text, which may be a whole shared line, or only the end of its link. */
export function sideLinkIn(pasted: string): Link | undefined {
  const starts = [...pasted.matchAll(/(?:#|%23|^\s*)(?=[a-z]+\p{Pd}\d)/giu)];
  const hashes = starts
    .slice(0, 10)
    .map((match) => `#${pasted.slice(match.index + match[0].length)}`);
  return hashes.map(parseLink).find(({ isSide }) => isSide);
}

function ownGameOf(parsed: ParsedDeal | undefined, quoted: string): Partial<Link> {
  if (!parsed)
    return {
      fault: `${quoted} names no game. A link ends in a mode and a code, such as #blitz-261225.`,
    };
  const { kind, number } = parsed;
  const names = KINDS.flatMap(({ name, isSideOnly }) => (isSideOnly ? [] : name));
  if (!kind) return { fault: `${quoted} names no mode. They are ${names.join(", ")}.` };
  const deal = dealNumbered(kind, number);
  const { noun = "code", count = MAX_CODE } = kind.levels ?? {};
  return isDealt(deal)
    ? { deal }
    : { fault: `In ${quoted}, the ${noun} must be from 1 to ${count}.` };
}

function sideDealOf({ kind, number, seed }: ParsedDeal): Deal | undefined {
  if (!kind?.recording || (kind.levels?.isSeeded && seed === undefined)) return undefined;
  const deal = dealNumbered(kind, number, seed);
  return isDealt(deal) ? deal : undefined;
}

/** A challenge has its length written in it, which is how its end is found. */
function sideGameOf(parsed: ParsedDeal, length: number): Partial<Link> {
  const deal = sideDealOf(parsed);
  const [mark = "", version] = VERSION_MARK.exec(parsed.rest) ?? [];
  const digits = parsed.rest.slice(mark.length).replace(/[^\da-z]/gi, "");
  const end = COUNT_DIGITS + 2 * fromDigits(digits.slice(0, COUNT_DIGITS));
  const refusal = (fault: string): Partial<Link> => ({ deal, fault });
  const cutShort = refusal("It has been cut short. Ask for the whole link again.");
  if (length > LONGEST_LINK) return refusal("It is too long: a link has at most 4,000 characters.");
  if (Number(version) > VERSION)
    return refusal("It was made by a newer version of Swapper than this page.");
  if (mark && !digits) return cutShort;
  if (!deal) return refusal("It names no game that Swapper has.");
  if (!mark) return { deal };
  if (digits.length < end + CHECK_DIGITS) return cutShort;
  const check = checkOf(deal, digits.slice(0, end));
  if (version !== String(VERSION) || !digits.startsWith(check, end))
    return refusal("It has been altered since it was made.");
  const remarks = remarksIn(deal, check, digits.slice(end + CHECK_DIGITS));
  return { deal, moves: digits.slice(COUNT_DIGITS, end), ...remarks };
}
