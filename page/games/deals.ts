// A game before its first move: its one text form, and what it is called.

import { MAX_CODE } from "../../build/generated/facts.ts";
import type { Deal, Setup } from "../engine/game.ts";
import type { Kind } from "./kinds/kind.ts";
import { kindOf, KINDS } from "./kinds/table.ts";

/** A kind, a number and perhaps a seed, unless what follows could be more of the last. Chats change the dashes. */
const DEAL_TEXT = /^([a-z]+)\p{Pd}(\d+)(?:\p{Pd}d(\d+))?(?![\p{L}\p{N}]|[\p{Pd}.,_ ]\d)/iu;

/** What a text says. The cart may have no such game. */
export interface ParsedDeal {
  /** In small letters. */
  name: string;
  kind?: Kind;
  number: number;
  seed?: number;
  /** The text after it. */
  rest: string;
}

/** As links and storage have it: blitz-261225, puzzles-12, or quest-23-d261225 for a stage with its seed. */
export function dealText(deal: Deal): string {
  const text = unseededText(deal);
  return kindOf(deal).levels?.isSeeded ? `${text}-d${dealOf(deal).deal}` : text;
}

/** For a stage, it leaves the pieces to chance. */
export function unseededText(deal: Deal): string {
  return `${kindOf(deal).name.toLowerCase()}-${numberOf(deal)}`;
}

/** Absent unless the text starts with a deal's form. */
export function parseDeal(text: string): ParsedDeal | undefined {
  const [whole, name, number, seed] = DEAL_TEXT.exec(text) ?? [];
  if (!whole) return undefined;
  return {
    name: name.toLowerCase(),
    kind: KINDS.find((kind) => kind.name.toLowerCase() === name.toLowerCase()),
    number: Number(number),
    seed: seed ? Number(seed) : undefined,
    rest: text.slice(whole.length),
  };
}

/** Its level, or else its code. */
export function numberOf({ level, deal }: Deal): number {
  return level || deal;
}

export function dealNumbered({ tag, variant = 0, levels }: Kind, number: number, seed = 0): Deal {
  if (!levels) return { tag, level: 0, deal: number, variant };
  return { tag, level: number, deal: levels.isSeeded ? seed : 0, variant };
}

/** Only what decides a game. The cart gives a puzzle a seed too, which changes nothing. */
export function dealOf(game: Deal): Deal {
  const { tag, level, deal, variant } = game;
  return { tag, level, deal: kindOf(game).levels?.isSeeded === false ? 0 : deal >>> 0, variant };
}

/** Whether the cart has such a game. */
export function isDealt(game: Deal): boolean {
  const { levels, hasCode } = kindOf(game);
  const { level, deal } = game;
  return levels
    ? level >= 1 && level <= levels.count && deal < 2 ** 32
    : level === 0 && deal >= 1 && deal <= MAX_CODE && (hasCode?.(deal) ?? true);
}

/** What the cart needs to deal it. */
export function setupOf(deal: Deal): Setup {
  return { ...dealOf(deal), prepare: (memory) => kindOf(deal).prepare?.(deal, memory) };
}

/** As in "code 42" or "stage 3". */
export function numberInWords(deal: Deal): string {
  return `${kindOf(deal).levels?.noun ?? "code"} ${numberOf(deal)}`;
}

/** As in "Jewels Blitz". */
export function fullNameOf(deal: Deal): string {
  const { family, name } = kindOf(deal);
  return `${family} ${name}`;
}

/** As in "Jewels Blitz, code 42". */
export function titleOf(deal: Deal): string {
  return `${fullNameOf(deal)}, ${numberInWords(deal)}`;
}
