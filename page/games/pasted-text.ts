// Links and codes as people paste and forward them.

import { MAX_CODE } from "../../build/generated/facts.ts";

const QUOTED = 40;

/** A broken escape stays as it is. */
export function decoded(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[&+]/g, encodeURIComponent)}`).get("text") ?? "";
}

/** Without invisible characters, and with plain digits and spaces. */
export function tidied(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim();
}

/** Its deal, for a message. */
export function quote(text: string): string {
  return `“${text.length > QUOTED ? `${text.slice(0, QUOTED)}…` : text}”`;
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
