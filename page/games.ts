// Games as players name them to each other: in links, and in shared lines.

import { MAX_CODE, MODES as CART_MODES } from "../build/generated/facts.ts";

export interface Mode {
  /** Of its saved game, by which the cart knows it. */
  tag: number;
  family: string;
  name: string;
  /** For a mode whose code is the number of a level: how many there are, and what one is called. */
  levels?: [count: number, name: string];
}

export interface Game {
  mode: Mode;
  code: number;
}

function toMode({ tag, title, levels }: (typeof CART_MODES)[number]): Mode {
  const [family, name] = title.split(" ").map((word) => word[0] + word.slice(1).toLowerCase());
  return {
    tag,
    family,
    name,
    ...(levels > 0 && { levels: [levels, name === "Quest" ? "stage" : "puzzle"] }),
  };
}

export const MODES = CART_MODES.map(toMode);

export const DAILY_MODES = MODES.filter(({ name }) =>
  ["Normal", "Blitz", "Marathon"].includes(name),
);

/** The local date as YYMMDD. */
export function codeOfDay(date: Date): number {
  return (date.getFullYear() % 100) * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}

export function hashOf({ mode, code }: Game): string {
  return `#${mode.name.toLowerCase()}-${code}`;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The game that a link names, or what is wrong with it. A sentence's full stop may have stuck to it. */
export function parseHash(hash: string): Game | string {
  const text = decoded(hash.slice(1)).trim();
  const [, name, digits] = /^([a-z]+)-(\d+)[.,!)]*$/i.exec(text) ?? [];
  const quoted = `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
  if (!name)
    return `${quoted} names no game. A link ends in a mode and a code, such as #blitz-261225.`;
  const mode = MODES.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (!mode)
    return `${quoted} names no mode. They are ${MODES.map((each) => each.name).join(", ")}.`;
  const [most, what] = mode.levels ?? [MAX_CODE, "code"];
  const code = Number(digits);
  return code >= 1 && code <= most
    ? { mode, code }
    : `In ${quoted}, the ${what} must be from 1 to ${most}.`;
}

export function lineOf({ mode, code }: Game, score: number): string {
  const title = `${mode.family} ${mode.name}`;
  if (mode.levels) return `${title}, ${mode.levels[1]} ${code}`;
  return `${title}, code ${code}: ${score.toLocaleString("en")} point${score === 1 ? "" : "s"}`;
}
