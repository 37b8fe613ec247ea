// The end of a link: a deal or a day, and in a challenge what was played. The format is in docs/page-formats.md.

import { MAX_CODE } from "../../build/generated/facts.ts";
import type { Deal } from "../engine/game.ts";
import { dealNumbered, dealText, isDealt, type ParsedDeal, parseDeal } from "./deals.ts";
import { KINDS } from "./kinds/table.ts";
import { readVersion1 } from "./link-1.ts";
import { readVersion2, VERSION, WHOLE_DAY } from "./link-2.ts";
import { decoded, quote, tidied } from "./pasted-text.ts";
import { ALTERED, CUT_SHORT, type Sent } from "./sent.ts";
import { figures } from "./words.ts";

const LONGEST_LINK = 4000;
const LONGEST_PASTE = 1_000_000;
const MOST_PASTED_LINKS = 300;
/** It follows a challenge's deal. A link that is cut short may have only the start of it, or of a seed. */
const VERSION_MARK = /^\p{Pd}(?:v(\d+)|[dv](?=$|\s|…))/iu;
/** Where a mail has broken a line, with any marks of quoting. */
const LINE_BREAK = /(?:=?[\r\n]|^)[\r\n> ]*/g;
/** After a `#`, which a mail's link checker may have escaped, or else at the start of the text. */
const LINK_START = /(?:#|%(?:25)?23|^\s*)(?=[\s>=]{0,20}[a-z])/giu;

export interface Link {
  /** Whether it is for a side game, and not for the player's own cart. */
  isSide: boolean;
  /** Absent if it can't be read, or is a whole day's. */
  deal?: Deal;
  /** What a challenge holds. */
  sent?: Sent;
  /** Why it can't be opened. */
  fault?: string;
}

/** A challenge is known by its version, even where a line has been broken before that. */
function parseStart(text: string): ParsedDeal | undefined {
  const joined = parseDeal(text.replace(LINE_BREAK, ""));
  const plain = parseDeal(text);
  const isChallenge = (parsed?: ParsedDeal): boolean =>
    /^\p{Pd}v\d+\p{Pd}/iu.test(parsed?.rest ?? "");
  return !isChallenge(plain) && isChallenge(joined) ? joined : plain;
}

const readable = (hash: string): string => tidied(decoded(hash.slice(1, 2 * LONGEST_LINK)));

/** What a chat or a mail has put into it, or stuck to its end, is left out. */
export function parseLink(hash: string): Link {
  const text = readable(hash);
  const parsed = parseStart(text);
  const isSide =
    parsed &&
    (parsed.seed !== undefined ||
      parsed.kind?.isSideOnly ||
      parsed.name === WHOLE_DAY ||
      VERSION_MARK.test(parsed.rest));
  if (!isSide) return { isSide: false, ...ownGameOf(parsed, quote(text)) };
  const deal = sideDealOf(parsed);
  const sent =
    hash.search(/\s|$/) > LONGEST_LINK
      ? `It is too long: a link has at most ${figures(LONGEST_LINK)} characters.`
      : sentIn(parsed, deal);
  return {
    isSide,
    ...(deal && { deal }),
    ...(typeof sent === "string" ? { fault: sent } : sent && { sent }),
  };
}

/** Each link in a piece of a chat, once and in order. Or else why the text is refused. */
export function linksIn(pasted: string): Link[] | string {
  if (pasted.length > LONGEST_PASTE)
    return `That text is too long: a paste has at most ${figures(LONGEST_PASTE)} characters.`;
  const starts = [...pasted.matchAll(LINK_START)];
  const hashes = starts
    .map(({ index, 0: mark }, at) => `#${pasted.slice(index + mark.length, starts[at + 1]?.index)}`)
    .filter((hash) => isOurs(parseStart(readable(hash))));
  if (hashes.length > MOST_PASTED_LINKS)
    return `That text has ${figures(hashes.length)} links, and a paste takes at most ${MOST_PASTED_LINKS}.`;
  return [...new Map(hashes.map(parseLink).map((link) => [JSON.stringify(link), link])).values()];
}

/** A chat has other things that start with a `#`. */
function isOurs(parsed?: ParsedDeal): boolean {
  return parsed !== undefined && (parsed.kind !== undefined || VERSION_MARK.test(parsed.rest));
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

/** Absent if it is only a deal, and a text if it can't be opened. */
function sentIn({ name, number, rest }: ParsedDeal, deal?: Deal): Sent | string | undefined {
  const [mark = "", version] = VERSION_MARK.exec(rest) ?? [];
  const after = rest.slice(mark.length);
  const digitsOf = (text: string): string => text.replace(/[^\da-z]/gi, "");
  if (Number(version) > VERSION) return "It was made by a newer version of Swapper than this page.";
  if (!version && (mark || name === WHOLE_DAY)) return CUT_SHORT;
  if (!deal && name !== WHOLE_DAY) return "It names no game that Swapper has.";
  if (!mark) return undefined;
  const read = (digits: string): Sent | string => {
    if (version === "2")
      return readVersion2(deal ? dealText(deal) : `${name}-${number}`, digits, deal);
    return version === "1" && deal ? readVersion1(deal, digits) : ALTERED;
  };
  const sent = read(digitsOf(after));
  // What follows a link that was cut short is read as more of it.
  const mayBeCut = sent === ALTERED && read(digitsOf(after.split(/[\s…]/)[0])) === CUT_SHORT;
  return mayBeCut ? "It has been cut short or altered. Ask for the whole link again." : sent;
}
