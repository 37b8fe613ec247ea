// The end of a link, which names a game.

import { MAX_CODE } from "../../build/generated/facts.ts";
import { type Game, MODES } from "../cart/modes.ts";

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
