// The end of a link, which names a game.

import { MAX_CODE } from "../../build/generated/facts.ts";
import { type Game, MODES } from "../engine/modes.ts";
import { decoded, tidied } from "./pasted-text.ts";

const QUOTED = 40;
/** A mode and a code, unless what follows could be more of the code. */
const LINK = /^([a-z]+)\p{Pd}(\d+)(?![\p{L}\p{N}]|[-.,_ ]\d)/iu;

function quote(text: string): string {
  return `“${text.length > QUOTED ? `${text.slice(0, QUOTED)}…` : text}”`;
}

/** The game that a link names, or what is wrong with it. Whatever has stuck to its end is left out. */
export function parseHash(hash: string): Game | string {
  const text = tidied(decoded(hash.slice(1)));
  const [, name, digits] = LINK.exec(text) ?? [];
  const quoted = quote(text);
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

/** The code in a pasted text, or what is wrong with it. It may be alone, or in a shared line or a link. */
export function codeIn(pasted: string): number | string {
  const text = tidied(pasted);
  const named = /#[a-z]+\p{Pd}(\d+)/iu.exec(text) ?? /\bcode:? ?(\d+)/i.exec(text);
  const alone = /^\D*(\d{1,3}[ ,.]\d{3}|\d+)\D*$/.exec(text);
  const code = Number((named ?? alone)?.[1].replace(/\D/, ""));
  return code >= 1 && code <= MAX_CODE
    ? code
    : `${quote(text)} holds no code. A code is one number from 1 to ${MAX_CODE}.`;
}
